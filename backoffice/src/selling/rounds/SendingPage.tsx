import { counted, formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import type { OrderCounts } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { RoundSummary, Sending } from '@motorcycle-parts/shared/selling/packing/packing-schemas';
import { Alert, Button, Card, Stack } from '@mui/material';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Link } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { Entries, type Entry } from '../../platform/display/Entries.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Section, Wrap } from '../../platform/layout/Section.tsx';
import { Notice, Pending } from '../../platform/layout/States.tsx';
import { listAddress } from '../../platform/lists/filters.tsx';
import { useOnly } from '../../platform/records/use-only.ts';
import { PackingPage } from '../bench/PackingPage.tsx';
import { progressOf, RoundPage, type SendingProps } from './RoundPage.tsx';
import { PackButton } from './RoundSteps.tsx';

function StartRound({
  orderIds,
  ...button
}: { orderIds: string[] } & ComponentProps<typeof ActionButton>): ReactElement {
  return (
    <ActionButton
      create="sending"
      data={{ orderIds }}
      done="Round started"
      next={(round) => `/sending/${(round as RoundSummary)._id}`}
      {...button}
    />
  );
}

function Ready({ rounds, ready, readyCount }: Sending): ReactNode {
  if (readyCount === 0 && rounds.length > 0) return null;
  if (readyCount === 0) {
    return (
      <Card>
        <Notice
          title="Nothing is ready to send"
          text="An order for delivery shows here once it is paid or on account, and its parts are in stock."
        />
      </Card>
    );
  }
  const all = ready.flatMap(({ orderIds }) => orderIds);
  const entry = ({ method, orderIds }: Sending['ready'][number]): Entry => ({
    key: method,
    title: method,
    detail: counted(orderIds.length, 'order'),
    aside: (
      <StartRound size="small" label="Only these" aria-label={`Only these: ${method}`} orderIds={orderIds} />
    ),
  });
  return (
    <Section
      title={`${counted(readyCount, 'order')} ready to send`}
      hint="A round takes these orders together through picking, labels and tracking. Later orders wait for the next round."
    >
      <Wrap>
        <StartRound
          variant="contained"
          label={`Start a round of ${formatCount(all.length)}`}
          orderIds={all}
        />
        <PackButton to="/sending/pack" />
      </Wrap>
      {ready.length > 1 && <Entries label="By delivery method" items={ready} entry={entry} />}
    </Section>
  );
}

/** Says why “To pack” counts more orders than a new round would take. */
function OtherOrders({ rounds, readyCount }: Sending): ReactNode {
  const counts = useOnly<OrderCounts>('orders/counts', undefined, { gcTime: 0, refetchOnWindowFocus: true });
  const others = (counts.data?.to_pack ?? 0) - readyCount;
  if (others <= 0) return null;
  const why = rounds.some(({ unsent }) => unsent > 0) ? 'in a round, or for collection' : 'for collection';
  return (
    <Alert role="note" severity="info">
      {counted(others, 'order')} under{' '}
      <Link to={listAddress('orders', { stage: 'to_pack' })} color="inherit" underline="always">
        To pack
      </Link>{' '}
      {others === 1 ? 'is' : 'are'} {why}. Orders for collection are picked from that list.
    </Alert>
  );
}

function roundEntry(round: RoundSummary): Entry {
  const aside = (
    <Button
      variant="contained"
      component={RouterLink}
      to={`/sending/${round._id}`}
      aria-label={`Go on with round ${round._id}`}
    >
      Go on
    </Button>
  );
  return { key: round._id, title: `Round ${round._id}`, text: progressOf(round), at: round.createdAt, aside };
}

function SendingPage({ TrackingImport }: SendingProps): ReactElement {
  const query = useOnly<Sending>('sending', undefined, { gcTime: 0, refetchOnWindowFocus: true });
  const sending = query.data;
  return (
    <Page title="Sending">
      {sending ? (
        <Stack sx={{ gap: 2, maxWidth: 820 }}>
          {sending.rounds.length > 0 && (
            <Section title="Under way">
              <Entries items={sending.rounds} entry={roundEntry} />
            </Section>
          )}
          <Ready {...sending} />
          <OtherOrders {...sending} />
          <Section
            title="Tracking numbers"
            hint="For parcels in a round, or that have just left without a number."
          >
            <TrackingImport />
          </Section>
        </Stack>
      ) : (
        <Pending query={query} />
      )}
    </Page>
  );
}

export function sendingResource(props: SendingProps): ShopResource {
  return {
    name: 'sending',
    path: 'rounds',
    label: 'Sending',
    list: () => <SendingPage {...props} />,
    routes: { pack: PackingPage, ':id': () => <RoundPage {...props} />, ':id/pack': PackingPage },
    access: { list: 'orders.send' },
  };
}
