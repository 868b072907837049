import type { TaxRate } from '@motorcycle-parts/shared/catalogue/tax/tax-settings';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { regionChoices, regionRule } from '@motorcycle-parts/shared/selling/delivery/address-form';
import type { ReactNode } from 'react';
import { type UseFormReturn, useController } from 'react-hook-form';
import { Field, Select } from '../../platform/ui/Field.tsx';
import type { DeliveryValues } from './delivery-values.ts';

interface Props {
  form: UseFormReturn<DeliveryValues>;
  rates: TaxRate[];
}

export function RegionField({ form, rates }: Props): ReactNode {
  const country = form.watch('country');
  const { label, required, asked, problem } = regionRule(rates, country);
  const { field, fieldState } = useController({
    control: form.control,
    name: 'region',
    rules: { validate: problem },
  });
  const start = form.formState.defaultValues;
  const control = {
    label,
    autoComplete: 'shipping address-level1',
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
      {Object.entries(regionChoices(rates, { country, region: field.value })).map(([value, name]) => (
        <option key={name} value={value}>
          {name}
        </option>
      ))}
    </Select>
  );
}
