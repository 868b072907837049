import { COUNTRIES, countryName } from '@motorcycle-parts/shared/platform/places/countries';
import { phoneProblem } from '@motorcycle-parts/shared/platform/places/phone';
import type { Place } from '@motorcycle-parts/shared/platform/places/place-schemas';
import {
  postcodeRule,
  regionChoices,
  regionRule,
} from '@motorcycle-parts/shared/selling/delivery/address-form';
import { customersCountries } from '@motorcycle-parts/shared/selling/delivery/customers-countries';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { TextInput, type TextInputProps } from 'react-admin';
import { get, useFormContext, useFormState, useWatch } from 'react-hook-form';
import { InputRow, NativeSelectInput } from '../../platform/forms/inputs.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';

/** Names by code, in the order of the names. */
function countryChoices(codes: readonly string[]): Record<string, string> {
  const named = codes.map((code) => [code, countryName(code)] as const);
  return Object.fromEntries(named.sort(([, one], [, other]) => one.localeCompare(other, 'en')));
}

export const ALL_COUNTRIES = countryChoices(COUNTRIES);

type CountryProps = Omit<TextInputProps, 'source'> & {
  /** The source of an object with a `country` and a `region`. */
  place: string;
  countries: readonly string[];
};

/** Choosing another country empties the region, because a code such as `WA` is a state in more than one. */
export function CountryInput({ place, countries, ...props }: CountryProps): ReactElement {
  const { setValue, clearErrors } = useFormContext();
  const choices = useMemo(() => countryChoices(countries), [countries]);

  function forgetRegion(): void {
    setValue(`${place}.region`, '', { shouldDirty: true });
    clearErrors([`${place}.region`, `${place}.postalCode`]);
  }

  return (
    <NativeSelectInput
      source={`${place}.country`}
      label="Country"
      emptyText="Choose…"
      choices={choices}
      onChange={forgetRegion}
      {...props}
    />
  );
}

interface RegionProps {
  /** The source of an object with a `country` and a `region`. */
  place: string;
  autoComplete: string;
  /** For a place to which no parcel goes. */
  mayBeEmpty?: boolean;
}

export function RegionInput({ place, autoComplete, mayBeEmpty }: RegionProps): ReactNode {
  const rates = useShop().taxRates;
  const source = `${place}.region`;
  const [country, region] = useWatch({ name: [`${place}.country`, source] });
  const stored = get(useFormState().defaultValues, place) as Place;
  const { label, required, asked, problem } = regionRule(rates, country);
  const input = { source, label, autoComplete };
  const choice = { emptyText: 'Choose…', validate: mayBeEmpty ? undefined : problem };

  if (required)
    return <NativeSelectInput {...input} {...choice} choices={regionChoices(rates, { country, region })} />;
  // A stored region keeps its input, even where addresses have none, so that it can be removed.
  const isStored = stored.country === country && Boolean(stored.region);
  return (asked || isStored) && <TextInput {...input} />;
}

/** It may stay empty. `countries` are those that a number without `+` may be from: by default, the customers'. */
export function PhoneInput({ countries, ...props }: TextInputProps & { countries?: string[] }): ReactElement {
  const usual = customersCountries(useShop());
  const validate = (text: string): string | undefined =>
    text.trim() ? phoneProblem(text, countries ?? usual) : undefined;
  return <TextInput type="tel" autoComplete="tel" validate={validate} {...props} />;
}

/** The inputs of the address at `place`, as its country has them. */
export function AddressInputs({ place, countries }: { place: string; countries: string[] }): ReactElement {
  const line = (name: string, kind: string): TextInputProps => ({
    source: `${place}.${name}`,
    autoComplete: `shipping ${kind}`,
  });
  const postcode = postcodeRule(useWatch({ name: `${place}.country` }));
  return (
    <>
      <InputRow min={200}>
        <TextInput {...line('name', 'name')} label="Recipient" />
        <CountryInput place={place} countries={countries} autoComplete="shipping country" />
      </InputRow>
      <InputRow min={200}>
        <TextInput {...line('line1', 'address-line1')} label="Street address" />
        <TextInput {...line('line2', 'address-line2')} label="Apartment or company (optional)" />
      </InputRow>
      <InputRow>
        <TextInput {...line('city', 'address-level2')} label="City" />
        <RegionInput place={place} autoComplete="shipping address-level1" />
        <TextInput
          {...line('postalCode', 'postal-code')}
          label={postcode.label}
          validate={postcode.problem}
        />
      </InputRow>
    </>
  );
}
