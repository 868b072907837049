import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import type { OrderBulkReport } from '@motorcycle-parts/shared/selling/orders/order-bulk-schemas';
import type { Packable } from '@motorcycle-parts/shared/selling/orders/parcel-schemas';
import { CARRIERS, type Round } from '@motorcycle-parts/shared/selling/packing/packing-schemas';
import PrintIcon from '@mui/icons-material/PrintOutlined';
import ScannerIcon from '@mui/icons-material/QrCodeScannerOutlined';
import { Button } from '@mui/material';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { ActionButton, DownloadButton } from '../../platform/actions/ActionButton.tsx';
import { Skipped } from '../../platform/bulk/BulkDialog.tsx';
import { Section, Wrap } from '../../platform/layout/Section.tsx';
import { onlyTheseParcels } from '../packing/only-these-parcels.ts';
import { Slips } from '../packing/PackingSlip.tsx';
import { PickList } from '../packing/PickList.tsx';
import { Printout } from '../sheets/Printout.tsx';

interface Props {
  round: Round;
  /** The round's orders that may go. */
  orders: Packable[];
}

export function PrintStep({ orders }: Pick<Props, 'orders'>): ReactElement {
  const [job, setJob] = useState<{ id: number; sheets: ReactNode }>();
  const printing = (sheets: ReactNode) => (): void => setJob({ id: (job?.id ?? 0) + 1, sheets });
  const [list, slips] = [<PickList key="list" orders={orders} />, <Slips key="slips" orders={orders} />];

  return (
    <Section title="1. Pick" hint="One list in the order of your bins, and a slip for each parcel.">
      <Wrap>
        <Button variant="contained" startIcon={<PrintIcon />} onClick={printing([list, slips])}>
          Print pick list and slips
        </Button>
        <Button onClick={printing(list)}>Only the list</Button>
        <Button onClick={printing(slips)}>Only the slips</Button>
      </Wrap>
      {job && <Printout key={job.id}>{job.sheets}</Printout>}
    </Section>
  );
}

export function LabelStep({ round, orders }: Props): ReactElement {
  const labels = orders.length + round.untracked;
  const again = round.labelled ? ' A file has been made already, so take care not to buy them twice.' : '';
  return (
    <Section
      title="2. Label"
      hint={`Download the file for your carrier, and buy ${counted(labels, 'label')} with it on their website.${again}`}
    >
      <Wrap>
        {Object.entries(CARRIERS).map(([carrier, name]) => (
          <DownloadButton
            key={carrier}
            path={`/rounds/${round._id}/labels`}
            data={{ carrier }}
            label={name}
          />
        ))}
      </Wrap>
    </Section>
  );
}

export function PackButton({ to }: { to: string }): ReactElement {
  return (
    <Button component={RouterLink} to={to} startIcon={<ScannerIcon />}>
      Pack with a scanner
    </Button>
  );
}

export function PackStep({ round }: Pick<Props, 'round'>): ReactElement {
  return (
    <Section
      title="3. Pack"
      hint="By the slips, or with a scanner, which checks every part and ships each parcel as you close it."
    >
      <PackButton to={`/sending/${round._id}/pack`} />
    </Section>
  );
}

export function ShipUntracked({ orders }: Pick<Props, 'orders'>): ReactElement {
  const [report, setReport] = useState<OrderBulkReport>();
  const parcels = counted(orders.length, 'parcel');
  return (
    <>
      {report && <Skipped report={report} />}
      {orders.length > 0 && (
        <ActionButton<OrderBulkReport>
          label="Ship without tracking"
          create="orders/bulk"
          data={{ action: 'ship', ...onlyTheseParcels(orders) }}
          ask={{
            title: `Ship ${parcels}?`,
            content:
              'Each customer is told by mail. This cannot be undone, but tracking numbers can be added later.',
            confirm: `Ship ${parcels}`,
          }}
          onSuccess={setReport}
          done={({ changed }) => `${counted(changed, 'parcel')} shipped`}
        />
      )}
    </>
  );
}
