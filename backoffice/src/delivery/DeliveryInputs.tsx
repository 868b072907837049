import { LIMITS } from '@motorcycle-parts/shared/api/limits';
import { COLLECTION } from '@motorcycle-parts/shared/delivery/collection';
import type { DeliveryMethod, Settings } from '@motorcycle-parts/shared/settings/settings-schemas';
import { type ReactElement, useEffect } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { ChoiceField, Field, FieldRow } from '../forms/Field.tsx';
import { atMost, filled, VALUE_REQUIRED } from '../forms/validators.ts';
import { countryChoices } from './country-choices.ts';

const required = filled(VALUE_REQUIRED);
const short = atMost(LIMITS.label);

function AddressInputs({ shop, method }: { shop: Settings; method: DeliveryMethod }): ReactElement {
  const { getValues, setValue } = useFormContext();
  const country: string = useWatch({ name: 'address.country' });
  const taxed = shop.taxRates.filter((rate) => rate.country === country && rate.region);
  const { countries } = method;

  useEffect(() => {
    if (!countries.includes(getValues('address.country')))
      setValue('address.country', countries.length === 1 ? countries[0] : '', { shouldDirty: true });
    if (!getValues('address.name'))
      setValue('address.name', getValues('custName') ?? '', { shouldDirty: true });
  }, [countries, getValues, setValue]);

  return (
    <>
      <FieldRow min={200}>
        <Field source="address.name" label="Recipient" validate={[required, atMost(LIMITS.name)]} />
        <ChoiceField
          source="address.country"
          label="Country"
          emptyLabel="Choose…"
          choices={countryChoices(countries)}
          validate={required}
        />
      </FieldRow>
      <FieldRow min={200}>
        <Field source="address.line1" label="Street and number" validate={[required, short]} />
        <Field source="address.line2" label="Second line (optional)" validate={short} />
      </FieldRow>
      <FieldRow>
        <Field source="address.postalCode" label="Postal code" validate={atMost(LIMITS.postalCode)} />
        <Field source="address.city" label="City" validate={[required, short]} />
        <Field
          source="address.region"
          label="Region (optional)"
          validate={short}
          helperText={taxed.length > 0 && `Taxed apart: ${taxed.map(({ region }) => region).join(', ')}`}
        />
      </FieldRow>
    </>
  );
}

/** The fields of DeliveryValues. */
export function DeliveryInputs({ shop }: { shop: Settings }): ReactElement {
  const chosen: string = useWatch({ name: 'method' });
  const method = shop.deliveryMethods.find(({ id }) => id === chosen);
  const choices = [COLLECTION, ...shop.deliveryMethods].map(({ id, name }) => [id, name]);
  return (
    <>
      <ChoiceField source="method" label="Collection or delivery" choices={Object.fromEntries(choices)} />
      {method && <AddressInputs shop={shop} method={method} />}
    </>
  );
}
