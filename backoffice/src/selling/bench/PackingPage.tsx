import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { addressLines } from '@motorcycle-parts/shared/selling/delivery/address-lines';
import type { NextToPack } from '@motorcycle-parts/shared/selling/packing/packing-schemas';
import { Button, Card } from '@mui/material';
import { type ReactElement, useRef } from 'react';
import { Link as RouterLink, useParams } from 'react-router-dom';
import { Facts } from '../../platform/display/Facts.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Columns, Section, Wrap } from '../../platform/layout/Section.tsx';
import { Notice, Pending } from '../../platform/layout/States.tsx';
import { useOnly } from '../../platform/records/use-only.ts';
import { ScanInput, type Scanner } from '../../platform/scanning/ScanInput.tsx';
import type { ScanOutcome } from '../../platform/scanning/use-scans.ts';
import { FitWarning } from '../lines/FitWarning.tsx';
import { CustomersNote } from '../packing/CustomersNote.tsx';
import { TextLines } from '../sheets/TextLines.tsx';
import { BoxContents } from './BoxContents.tsx';
import { isFull } from './box.ts';
import { TICK, useBench } from './use-bench.ts';

/** It must be read from the bench, a step away from the screen. */
const loud = {
  position: 'sticky',
  top: 0,
  zIndex: 1,
  p: { xs: 1.5, sm: 2.5 },
  '& .MuiAlert-root': { minHeight: 72, alignItems: 'center', fontSize: { sm: '1.375rem' }, fontWeight: 600 },
  '& .MuiAlert-colorError': { bgcolor: 'error.dark', '&, & .MuiAlert-icon': { color: 'common.white' } },
};

const KEYS = {
  'A slip': 'Opens its order',
  'A part': 'Counts one unit',
  [`${TICK} and Enter`]: 'Ticks a line',
  'A label': 'Ships it, tracked',
  'Enter alone': 'Ships it, untracked',
};

const told = async (text: string | Promise<string>): Promise<ScanOutcome> => ({ ok: true, text: await text });

function PackingBench({ first, roundId }: { first: NextToPack; roundId?: string }): ReactElement {
  const bench = useBench(first, roundId);
  const scanner = useRef<Scanner>(null);
  const isBusy = useRef(false);
  const { box, left } = bench;
  const address = box?.order.delivery.address;

  async function run(step: () => string | Promise<string>): Promise<void> {
    // A double click must not try to send the parcel twice.
    if (isBusy.current) return;
    isBusy.current = true;
    await scanner.current?.show(() => told(step()));
    isBusy.current = false;
  }

  const side = (
    <>
      {address && (
        <Section title={box.order.delivery.name}>
          <TextLines lines={addressLines(address)} />
        </Section>
      )}
      <Section title="What a scan does">
        <Facts facts={KEYS} />
      </Section>
    </>
  );
  return (
    <Columns side={side}>
      <Card sx={loud}>
        <ScanInput
          ref={scanner}
          label="Scan"
          hint={box ? 'Scan the parts, or the slip of another order.' : 'Scan a packing slip.'}
          onScan={(code) => told(bench.scan(code))}
          onEnter={() => run(bench.finish)}
        />
      </Card>
      {box ? (
        <Section title={`Order #${box.order.number}`} hint={`${counted(left, 'order')} left to pack`}>
          <FitWarning order={box.order} />
          <CustomersNote order={box.order} />
          <BoxContents box={box} onTick={(line) => run(() => bench.tick(line))} />
          <Wrap>
            <Button variant="contained" disabled={!isFull(box)} onClick={() => run(bench.finish)}>
              Ship without tracking
            </Button>
            <Button onClick={() => run(bench.skip)}>Put aside</Button>
          </Wrap>
        </Section>
      ) : (
        <Card>
          <Notice
            title={left > 0 ? 'Nothing in hand' : 'Nothing is left to pack'}
            text="Scan a slip, or press Enter to look for the next order."
          >
            <Button component={RouterLink} to="/sending">
              Back to Sending
            </Button>
          </Notice>
        </Card>
      )}
    </Columns>
  );
}

export function PackingPage(): ReactElement {
  const { id: roundId } = useParams();
  // The bench keeps what it was opened with, so an answer from an earlier visit must not come first.
  const query = useOnly<NextToPack>('packing/next', roundId ? { roundId } : undefined, { gcTime: 0 });
  const parent = roundId
    ? { to: `/sending/${roundId}`, label: `Round ${roundId}` }
    : { to: '/sending', label: 'Sending' };
  return (
    <Page title="Pack" parent={parent}>
      {query.data ? <PackingBench first={query.data} roundId={roundId} /> : <Pending query={query} />}
    </Page>
  );
}
