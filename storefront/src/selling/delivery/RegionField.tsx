import type { TaxRate } from '@motorcycle-parts/shared/catalogue/tax/tax-settings';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { regionChoices, regionRule } from '@motorcycle-parts/shared/selling/delivery/address-form';
import type { ReactNode } from 'react';
import { useController, useFormContext, useWatch } from 'react-hook-form';
import { Field, Select } from '../../platform/ui/Field.tsx';
import { type AddressName, type AddressValues, AUTOFILL_SECTIONS } from './address-values.ts';

interface Props {
  name: AddressName;
  rates: TaxRate[];
}

export function RegionField({ name, rates }: Props): ReactNode {
  const form = useFormContext<AddressValues>();
  const country = useWatch({ control: form.control, name: `${name}.country` });
  const { label, required, asked, problem } = regionRule(rates, country);
  const { field, fieldState } = useController({
    control: form.control,
    name: `${name}.region`,
    rules: { validate: problem },
  });
  const start = form.formState.defaultValues?.[name];
  const control = {
    label,
    autoComplete: `${AUTOFILL_SECTIONS[name]} address-level1`,
    error: fieldState.error?.message,
    ...field,
  };

  if (!required) {
    const isStored = start?.country === country && Boolean(start.region);
    return (asked || isStored) && <Field maxLength={LIMITS.label} {...control} />;
  }
  return (
    <Select required {...control}>
      <option value="">Choose…</option>
      {Object.entries(regionChoices(rates, { country, region: field.value })).map(([value, region]) => (
        <option key={region} value={value}>
          {region}
        </option>
      ))}
    </Select>
  );
}
