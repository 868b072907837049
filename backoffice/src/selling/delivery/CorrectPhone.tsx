import { api } from '@motorcycle-parts/shared/platform/api/client';
import { customersCountries } from '@motorcycle-parts/shared/selling/delivery/customers-countries';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { ReactElement } from 'react';
import { useDone } from '../../platform/actions/use-done.ts';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { PhoneInput } from './PhoneInput.tsx';

export function CorrectPhone({ order, close }: { order: Order; close: () => void }): ReactElement {
  const done = useDone();
  const countries = customersCountries(useShop().data);

  async function save(body: Pick<Order, 'phone'>): Promise<void> {
    await api(`/order/${order._id}/phone`, { method: 'PUT', body });
    await done('Phone corrected');
    close();
  }

  return (
    <FormDialog
      title="Correct the phone number"
      submit="Save phone"
      values={{ phone: order.phone }}
      save={save}
      close={close}
    >
      <PhoneInput autoFocus source="phone" label="Phone" countries={countries} />
    </FormDialog>
  );
}
