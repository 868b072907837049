import { api } from '@motorcycle-parts/shared/platform/api/client';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { TrackingCorrection } from '@motorcycle-parts/shared/selling/delivery/correction-schemas';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useDone } from '../../platform/actions/use-done.ts';
import { Field } from '../../platform/forms/Field.tsx';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { atMost, webAddress } from '../../platform/forms/validators.ts';

export function CorrectTracking({ order, close }: { order: Order; close: () => void }): ReactElement {
  const done = useDone();

  async function save(body: TrackingCorrection): Promise<void> {
    await api(`/order/${order._id}/tracking`, { method: 'PUT', body });
    await done('Tracking corrected');
    close();
  }

  return (
    <FormDialog
      title="Correct the tracking"
      submit="Save tracking"
      values={{ trackingNumber: order.delivery.trackingNumber, trackingUrl: '' }}
      save={save}
      close={close}
    >
      {order.email && <Typography>The customer is told by mail.</Typography>}
      <Field autoFocus source="trackingNumber" label="Tracking number" validate={atMost(LIMITS.label)} />
      <Field
        source="trackingUrl"
        type="url"
        label="New tracking link (optional)"
        placeholder="https://"
        helperText="Leave it empty, and the link follows the number."
        validate={webAddress}
      />
    </FormDialog>
  );
}
