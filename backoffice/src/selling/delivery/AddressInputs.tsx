import { postcodeRule } from '@motorcycle-parts/shared/selling/delivery/address-form';
import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { InputRow } from '../../platform/forms/inputs.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { CountryInput } from './CountryInput.tsx';
import { RegionInput } from './RegionInput.tsx';

/** The inputs of the address at `place`, as its country has them. */
export function AddressInputs({ place, countries }: { place: string; countries: string[] }): ReactElement {
  const { taxRates } = useShop();
  const postcode = postcodeRule(useWatch({ name: `${place}.country` }));
  return (
    <>
      <InputRow min={200}>
        <TextInput source={`${place}.name`} label="Recipient" autoComplete="shipping name" />
        <CountryInput place={place} countries={countries} autoComplete="shipping country" />
      </InputRow>
      <InputRow min={200}>
        <TextInput
          source={`${place}.line1`}
          label="Street and number"
          autoComplete="shipping address-line1"
        />
        <TextInput
          source={`${place}.line2`}
          label="Second line (optional)"
          autoComplete="shipping address-line2"
        />
      </InputRow>
      <InputRow>
        <TextInput source={`${place}.city`} label="City" autoComplete="shipping address-level2" />
        <RegionInput place={place} rates={taxRates} autoComplete="shipping address-level1" />
        <TextInput
          source={`${place}.postalCode`}
          label={postcode.label}
          autoComplete="shipping postal-code"
          validate={postcode.problem}
        />
      </InputRow>
    </>
  );
}
