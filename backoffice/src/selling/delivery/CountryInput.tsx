import { type ReactElement, useMemo } from 'react';
import type { TextInputProps } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { NativeSelectInput } from '../../platform/forms/inputs.tsx';
import { countryChoices } from './country-choices.ts';

type Props = Omit<TextInputProps, 'source'> & {
  /** The source of an object with a `country` and a `region`. */
  place: string;
  countries: readonly string[];
};

/** Choosing another country empties the region, because a code such as `WA` is a state in more than one. */
export function CountryInput({ place, countries, ...props }: Props): ReactElement {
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
