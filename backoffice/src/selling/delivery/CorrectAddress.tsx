import { ApiError, api } from '@motorcycle-parts/shared/platform/api/client';
import type { AddressCorrection } from '@motorcycle-parts/shared/selling/delivery/correction-schemas';
import type { Address } from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { Settings } from '@motorcycle-parts/shared/settings';
import Alert from '@mui/material/Alert';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { useDone } from '../../platform/actions/use-done.ts';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { CheckField } from '../../platform/forms/Options.tsx';
import { AddressInputs } from './AddressInputs.tsx';

interface Props {
  order: Order;
  address: Address;
  shop: Settings;
  close: () => void;
}

/** On a phone the box appears below the fold. */
function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

export function CorrectAddress({ order, address, shop, close }: Props): ReactElement {
  const done = useDone();
  const [taxDiffers, setTaxDiffers] = useState(false);

  async function save(body: AddressCorrection): Promise<void> {
    try {
      await api(`/order/${order._id}/address`, { method: 'PUT', body });
    } catch (error) {
      if (error instanceof ApiError && error.code === 'tax_differs') setTaxDiffers(true);
      throw error;
    }
    await done('Address corrected');
    close();
  }

  return (
    <FormDialog
      wide
      title="Correct the address"
      submit="Save address"
      values={{ address, keepTax: false }}
      save={save}
      close={close}
    >
      {order.fulfilmentStatus === 'shipped' && (
        <Alert severity="warning">The parcel has left, so tell the carrier too.</Alert>
      )}
      <Typography>
        The invoice stays as it was issued{order.email && ', and the customer is told by mail'}. For another
        country, refund the order and place a new one.
      </Typography>
      <AddressInputs rates={shop.taxRates} countries={[address.country]} />
      {taxDiffers && (
        <div ref={bringIntoView}>
          <CheckField
            source="keepTax"
            label="Keep the tax as it was invoiced"
            text="The difference is noted in the order's history."
          />
        </div>
      )}
    </FormDialog>
  );
}
