import { COLLECTION } from '@motorcycle-parts/shared/selling/delivery/collection';
import type { Address, DeliveryChoice } from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { ShopInfo } from '@motorcycle-parts/shared/settings';
import { type ReactElement, useEffect } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { NativeSelectInput } from '../../platform/forms/inputs.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { AddressInputs } from './AddressInputs.tsx';

export interface DeliveryValues {
  method: string;
  address: Address;
}

export const NO_ADDRESS: Address = {
  name: '',
  line1: '',
  line2: '',
  city: '',
  region: '',
  postalCode: '',
  country: '',
};

/** An order's delivery as a form starts with it. A method that the shop has given up cannot be chosen again. */
export function deliveryValues(
  { delivery, custName }: { custName: string; delivery: Pick<Order['delivery'], 'method' | 'address'> },
  { deliveryMethods }: ShopInfo,
): DeliveryValues {
  return {
    method: deliveryMethods.some(({ id }) => id === delivery.method) ? delivery.method : COLLECTION.id,
    address: delivery.address ?? { ...NO_ADDRESS, name: custName },
  };
}

/** The form keeps a typed address while collection is chosen, but does not send it. */
export function deliveryChoice({ method, address }: DeliveryValues): DeliveryChoice {
  return method === COLLECTION.id ? { method } : { method, address };
}

function MethodAddress({ countries }: { countries: string[] }): ReactElement {
  const { getValues, setValue } = useFormContext();

  useEffect(() => {
    const fill = (name: keyof Address, text = ''): void =>
      setValue(`delivery.address.${name}`, text, { shouldDirty: true });
    const { name, country } = getValues('delivery.address');
    if (!countries.includes(country)) {
      fill('country', countries.length === 1 ? countries[0] : '');
      fill('region', '');
    }
    if (!name) fill('name', getValues('custName'));
  }, [countries, getValues, setValue]);

  return <AddressInputs place="delivery.address" countries={countries} />;
}

/** The inputs of the form's `delivery`, which holds DeliveryValues. */
export function DeliveryInputs(): ReactElement {
  const methods = useShop().deliveryMethods;
  const chosen: string = useWatch({ name: 'delivery.method' });
  const method = methods.find(({ id }) => id === chosen);
  const choices = Object.fromEntries([COLLECTION, ...methods].map(({ id, name }) => [id, name]));
  return (
    <>
      <NativeSelectInput source="delivery.method" label="Collection or delivery" choices={choices} />
      {method && <MethodAddress countries={method.countries} />}
    </>
  );
}
