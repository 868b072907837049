import { COLLECTION } from '@motorcycle-parts/shared/selling/delivery/collection';
import type { DeliveryMethod } from '@motorcycle-parts/shared/selling/delivery/delivery-settings';
import type { Settings } from '@motorcycle-parts/shared/settings';
import { type ReactElement, useEffect } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { ChoiceField } from '../../platform/forms/Field.tsx';
import { AddressInputs } from './AddressInputs.tsx';

function MethodAddress({ shop, method }: { shop: Settings; method: DeliveryMethod }): ReactElement {
  const { getValues, setValue } = useFormContext();
  const { countries } = method;

  useEffect(() => {
    if (!countries.includes(getValues('address.country'))) {
      setValue('address.country', countries.length === 1 ? countries[0] : '', { shouldDirty: true });
      setValue('address.region', '', { shouldDirty: true });
    }
    if (!getValues('address.name'))
      setValue('address.name', getValues('custName') ?? '', { shouldDirty: true });
  }, [countries, getValues, setValue]);

  return <AddressInputs rates={shop.taxRates} countries={countries} />;
}

/** The fields of DeliveryValues. */
export function DeliveryInputs({ shop }: { shop: Settings }): ReactElement {
  const chosen: string = useWatch({ name: 'method' });
  const method = shop.deliveryMethods.find(({ id }) => id === chosen);
  const choices = [COLLECTION, ...shop.deliveryMethods].map(({ id, name }) => [id, name]);
  return (
    <>
      <ChoiceField source="method" label="Collection or delivery" choices={Object.fromEntries(choices)} />
      {method && <MethodAddress shop={shop} method={method} />}
    </>
  );
}
