import { regionProblem } from '@motorcycle-parts/shared/catalogue/tax/tax-rates';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { COLLECTION } from '@motorcycle-parts/shared/selling/delivery/collection';
import type { DeliveryOption } from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { Settings } from '@motorcycle-parts/shared/settings';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useDone } from '../../platform/actions/use-done.ts';
import { Facts } from '../../platform/display/Facts.tsx';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { DeliveryInputs } from './DeliveryInputs.tsx';
import { type DeliveryValues, deliveryChoice, NO_ADDRESS } from './delivery-values.ts';

function NewTotal({ order, shop }: { order: Order; shop: Settings }): ReactElement {
  const [method, country, region] = useWatch({ name: ['method', 'address.country', 'address.region'] });
  const hasPrice = method !== COLLECTION.id && country && !regionProblem(shop.taxRates, { country, region });
  const place = String(new URLSearchParams(hasPrice ? { country, region } : {}));
  const { data } = useQuery({
    queryKey: ['orders', 'delivery', order._id, place],
    queryFn: () => api<DeliveryOption[]>(`/order/${order._id}/delivery?${place}`),
    placeholderData: keepPreviousData,
  });
  const option = data?.find((each) => each.method === method);
  const money = (amount?: number): string =>
    amount === undefined ? '…' : formatMoney(amount, order.currency);
  return (
    <Facts facts={{ 'Delivery charge': money(option?.price), 'New total': money(option?.grandTotal) }} />
  );
}

interface Props {
  order: Order;
  shop: Settings;
  close: () => void;
}

export function ChangeDelivery({ order, shop, close }: Props): ReactElement {
  const done = useDone();
  const { method, address } = order.delivery;
  const values = {
    method: shop.deliveryMethods.some(({ id }) => id === method) ? method : COLLECTION.id,
    address: address ?? { ...NO_ADDRESS, name: order.custName },
  };

  async function save(entered: DeliveryValues): Promise<void> {
    await api(`/order/${order._id}/delivery`, { method: 'PUT', body: deliveryChoice(entered) });
    await done('Delivery changed');
    close();
  }

  return (
    <FormDialog wide title="Change delivery" submit="Save delivery" values={values} save={save} close={close}>
      <DeliveryInputs shop={shop} />
      <NewTotal order={order} shop={shop} />
    </FormDialog>
  );
}
