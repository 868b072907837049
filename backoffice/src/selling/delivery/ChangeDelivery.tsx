import { regionProblem } from '@motorcycle-parts/shared/catalogue/tax/tax-rates';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { COLLECTION } from '@motorcycle-parts/shared/selling/delivery/collection';
import { deliveryChoiceSchema } from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useDataProvider } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { Facts } from '../../platform/display/Facts.tsx';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { DeliveryInputs, type DeliveryValues, deliveryChoice, NO_ADDRESS } from './DeliveryInputs.tsx';
import type { DeliveryProvider } from './delivery-provider.ts';

const schema = z.object({ delivery: deliveryChoiceSchema });

function NewTotal({ order }: { order: Order }): ReactElement {
  const provider = useDataProvider<DeliveryProvider>();
  const { taxRates } = useShop();
  const {
    method,
    address: { country, region },
  }: DeliveryValues = useWatch({ name: 'delivery' });
  const hasPrice = method !== COLLECTION.id && country && !regionProblem(taxRates, { country, region });
  const place = hasPrice ? { country, region } : undefined;
  const { data } = useQuery({
    queryKey: ['orders', 'delivery', order._id, place],
    queryFn: () => provider.getDeliveryOptions(order._id, place),
    placeholderData: keepPreviousData,
  });
  const option = data?.find((each) => each.method === method);
  const money = (amount?: number): string =>
    amount === undefined ? '…' : formatMoney(amount, order.currency);
  return (
    <Facts facts={{ 'Delivery charge': money(option?.price), 'New total': money(option?.grandTotal) }} />
  );
}

export function ChangeDelivery({ order }: { order: Order }): ReactElement {
  const provider = useDataProvider<DeliveryProvider>();
  const { method, address } = order.delivery;
  const delivery = {
    method: useShop().deliveryMethods.some(({ id }) => id === method) ? method : COLLECTION.id,
    address: address ?? { ...NO_ADDRESS, name: order.custName },
  };
  return (
    <FormDialog
      wide
      title="Change delivery"
      submit="Save delivery"
      schema={schema}
      values={{ delivery }}
      transform={(values) => ({ delivery: deliveryChoice(values.delivery) })}
      save={(body) => provider.chooseDelivery(order._id, body.delivery)}
      done="Delivery changed"
    >
      <DeliveryInputs />
      <NewTotal order={order} />
    </FormDialog>
  );
}
