import {
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  GlobalStyles,
  Typography,
} from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useId } from 'react';
import { useDataProvider } from 'react-admin';
import { useCloseDialog } from '../../platform/actions/DialogButton.tsx';
import type { Scope } from '../../platform/bulk/BulkBar.tsx';
import { Skipped } from '../../platform/bulk/Skipped.tsx';
import { counted } from '../../platform/display/figures.ts';
import { Pending } from '../../platform/layout/States.tsx';
import { PackingSlip } from '../packing/PackingSlip.tsx';
import { PrintButton } from '../sheets/Sheet.tsx';
import type { BulkOrderProvider } from './bulk-order-provider.ts';

/** On paper the dialog is all there is, and it runs on from page to page instead of scrolling. */
const ONLY_THE_DIALOG = {
  '@media print': { '#root': { display: 'none' }, body: { overflow: 'visible !important' } },
};

const style = {
  '& article + article': { breakBefore: 'page' },
  '@media screen': { '& .MuiDialog-paper': { maxWidth: 868 }, '& .MuiDialogContent-root > * + *': { mt: 2 } },
  '@media print': {
    position: 'static !important',
    '& .MuiBackdrop-root, & .MuiDialogTitle-root, & .MuiDialogActions-root': { display: 'none' },
    '& .MuiDialog-container, & .MuiDialog-paper, & .MuiDialogContent-root': {
      display: 'block',
      maxWidth: 'none',
      m: 0,
      p: 0,
      border: 0,
      overflow: 'visible',
    },
  },
};

/** The slips open over the list, so that the same orders are still selected when it is time to ship them. */
export function PrintSlips({ scope }: { scope: Scope }): ReactElement {
  const provider = useDataProvider<BulkOrderProvider>();
  const close = useCloseDialog();
  const query = useQuery({
    queryKey: ['packing slips', useId()],
    queryFn: () => provider.actOnOrders({ action: 'print', filter: scope.filter }),
    staleTime: 'static',
    gcTime: 0,
  });
  const report = query.data;
  return (
    <Dialog open maxWidth={false} onClose={close} sx={style}>
      <GlobalStyles styles={ONLY_THE_DIALOG} />
      <DialogTitle>Packing slips</DialogTitle>
      <DialogContent dividers tabIndex={0}>
        {report ? <Skipped report={report} /> : <Pending query={query} />}
        {report?.changed === 0 && <Typography>There is nothing to pack.</Typography>}
        {report?.orders.map((order) => (
          <PackingSlip key={order._id} order={order} />
        ))}
      </DialogContent>
      <DialogActions sx={{ py: 2 }}>
        <Button onClick={close}>Close</Button>
        {report && report.changed > 0 && <PrintButton label={`Print ${counted(report.changed, 'slip')}`} />}
      </DialogActions>
    </Dialog>
  );
}
