import type { TaxRate } from '@motorcycle-parts/shared/catalogue/tax/tax-settings';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { postcodeRule } from '@motorcycle-parts/shared/selling/delivery/address-form';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { Field, FieldRow } from '../../platform/forms/Field.tsx';
import { atMost, filled, VALUE_REQUIRED } from '../../platform/forms/validators.ts';
import { CountryInput } from './CountryInput.tsx';
import { RegionInput } from './RegionInput.tsx';

const required = filled(VALUE_REQUIRED);
const short = atMost(LIMITS.label);

/** The fields of the form's `address`, as its country has them. */
export function AddressInputs({ rates, countries }: { rates: TaxRate[]; countries: string[] }): ReactElement {
  const postcode = postcodeRule(useWatch({ name: 'address.country' }));
  return (
    <>
      <FieldRow min={200}>
        <Field
          source="address.name"
          label="Recipient"
          autoComplete="shipping name"
          validate={[required, atMost(LIMITS.name)]}
        />
        <CountryInput
          place="address"
          countries={countries}
          autoComplete="shipping country"
          validate={required}
        />
      </FieldRow>
      <FieldRow min={200}>
        <Field
          source="address.line1"
          label="Street and number"
          autoComplete="shipping address-line1"
          validate={[required, short]}
        />
        <Field
          source="address.line2"
          label="Second line (optional)"
          autoComplete="shipping address-line2"
          validate={short}
        />
      </FieldRow>
      <FieldRow>
        <Field
          source="address.city"
          label="City"
          autoComplete="shipping address-level2"
          validate={[required, short]}
        />
        <RegionInput place="address" rates={rates} autoComplete="shipping address-level1" />
        <Field
          source="address.postalCode"
          label={postcode.label}
          autoComplete="shipping postal-code"
          validate={[postcode.problem, atMost(LIMITS.postalCode)]}
        />
      </FieldRow>
    </>
  );
}
