import type { TaxRate } from '@motorcycle-parts/shared/catalogue/tax/tax-settings';
import type { Place } from '@motorcycle-parts/shared/platform/places/place-schemas';
import { regionChoices, regionRule } from '@motorcycle-parts/shared/selling/delivery/address-form';
import type { ReactNode } from 'react';
import { TextInput } from 'react-admin';
import { get, useFormState, useWatch } from 'react-hook-form';
import { NativeSelectInput } from '../../platform/forms/inputs.tsx';

interface Props {
  /** The source of an object with a `country` and a `region`. */
  place: string;
  rates: TaxRate[];
  autoComplete: string;
  /** For a place to which no parcel goes. */
  mayBeEmpty?: boolean;
}

export function RegionInput({ place, rates, autoComplete, mayBeEmpty }: Props): ReactNode {
  const source = `${place}.region`;
  const [country, region] = useWatch({ name: [`${place}.country`, source] });
  const stored = get(useFormState().defaultValues, place) as Place;
  const { label, required, asked, problem } = regionRule(rates, country);
  const input = { source, label, autoComplete };

  if (required) {
    const choices = regionChoices(rates, { country, region });
    return (
      <NativeSelectInput
        {...input}
        emptyText="Choose…"
        choices={choices}
        validate={mayBeEmpty ? undefined : problem}
      />
    );
  }
  // A stored region keeps its input, even where addresses have none, so that it can be removed.
  const isStored = stored.country === country && Boolean(stored.region);
  return (asked || isStored) && <TextInput {...input} />;
}
