import type { Import } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-admin';
import { useWarehouse } from '../../platform/settings/use-shop.ts';

/** An import replaces counts. Whoever has a delivery note in her hand means to add to them. */
export function DeliveryHint({ record: { replacedCounts, isDeliveryNote } }: { record: Import }): ReactNode {
  const hasWarehouse = useWarehouse();
  if (!replacedCounts || !(isDeliveryNote || hasWarehouse)) return null;
  return (
    <Alert severity={isDeliveryNote ? 'warning' : 'info'} role="note">
      {isDeliveryNote && <strong>This looks like a delivery note. </strong>}
      Applying replaces the count of {counted(replacedCounts, 'part')} with the file’s. To add a delivery to
      what is on the shelf,{' '}
      <Link to="/receipts" color="inherit" underline="always">
        receive it
      </Link>{' '}
      instead.
    </Alert>
  );
}
