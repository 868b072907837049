import { counted, formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import type { Round, RoundSummary } from '@motorcycle-parts/shared/selling/packing/packing-schemas';
import { Alert } from '@mui/material';
import type { ComponentType, ReactElement } from 'react';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { When } from '../../platform/display/figures.tsx';
import { Badge } from '../../platform/display/Text.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Columns, Section } from '../../platform/layout/Section.tsx';
import { ShowRecord } from '../../platform/records/RecordPage.tsx';
import { HeldOrders, RoundOrders } from './RoundOrders.tsx';
import { LabelStep, PackStep, PrintStep, ShipUntracked } from './RoundSteps.tsx';

/** Reading a carrier's file is an import, which is of a higher area, so the wiring passes it in. */
export interface SendingProps {
  TrackingImport: ComponentType;
}

const SENDING = { to: '/sending', label: 'Sending' };

export function progressOf({ unsent, sent, untracked }: RoundSummary): string {
  const without = untracked > 0 ? `, ${formatCount(untracked)} without a tracking number` : '';
  return `${formatCount(sent)} of ${counted(sent + unsent, 'parcel')} shipped${without}`;
}

function EndRound({ round }: { round: Round }): ReactElement {
  const labels = round.labelled ? ' The unused labels become void, so cancel any that you have bought.' : '';
  return (
    <ActionButton
      label="Call off"
      remove={`sending/${round._id}/orders`}
      ask={{
        title: 'Call off this round?',
        content: `That frees ${counted(round.unsent, 'order')} for another round.${labels}`,
        confirm: 'Call off',
      }}
      done="Round called off"
      next={() => SENDING.to}
    />
  );
}

function roundPage(round: Round, TrackingImport: ComponentType): ReactElement {
  const orders = round.orders.filter(({ parcel }) => !parcel.problem);
  const summary = (
    <>
      <Badge tone={round.unsent > 0 ? 'strong' : 'good'}>{progressOf({ ...round, untracked: 0 })}</Badge>
      <When at={round.createdAt} withTime />
    </>
  );
  return (
    <Page
      title={`Round ${round._id}`}
      parent={SENDING}
      summary={summary}
      actions={round.unsent > 0 && <EndRound round={round} />}
    >
      <Columns side={<RoundOrders round={round} orders={orders} />}>
        <HeldOrders round={round} />
        {round.unsent === 0 && (
          <Alert role="note" severity="success">
            {round.untracked > 0
              ? `Everything has left, ${counted(round.untracked, 'parcel')} without a tracking number.`
              : 'Nothing is left to do in this round.'}
          </Alert>
        )}
        {orders.length > 0 && <PrintStep orders={orders} />}
        {orders.length + round.untracked > 0 && <LabelStep round={round} orders={orders} />}
        {orders.length > 0 && <PackStep round={round} />}
        <Section
          title="4. Ship"
          hint="The carrier's list of tracking numbers ships each parcel, and tells its customer."
        >
          <TrackingImport />
          <ShipUntracked orders={orders} />
        </Section>
      </Columns>
    </Page>
  );
}

/** The one screen that leads from ready orders to tracked parcels. */
export function RoundPage({ TrackingImport }: SendingProps): ReactElement {
  return (
    <ShowRecord<Round> waiting={{ title: 'Round', parent: SENDING }}>
      {(round) => roundPage(round, TrackingImport)}
    </ShowRecord>
  );
}
