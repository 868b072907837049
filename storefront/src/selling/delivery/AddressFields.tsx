import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { countryName } from '@motorcycle-parts/shared/platform/places/countries';
import { postcodeRule } from '@motorcycle-parts/shared/selling/delivery/address-form';
import type { Settings } from '@motorcycle-parts/shared/settings';
import type { ReactElement } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { Field, Select } from '../../platform/ui/Field.tsx';
import { bind, filled } from '../../platform/ui/forms.ts';
import { countriesReached, type DeliveryValues } from './delivery-values.ts';
import { RegionField } from './RegionField.tsx';

interface TextField {
  label: string;
  autofill: string;
  max?: number;
  required?: boolean;
}

const TEXT_FIELDS: Record<'name' | 'line1' | 'line2' | 'city', TextField> = {
  name: { label: 'Recipient', autofill: 'name', max: LIMITS.name, required: true },
  line1: { label: 'Street address', autofill: 'address-line1', required: true },
  line2: { label: 'Apartment or company (optional)', autofill: 'address-line2' },
  city: { label: 'City', autofill: 'address-level2', required: true },
};

/**
 * The form focuses the first invalid field in the order in which the fields were registered. As a component
 * of its own, the postcode is registered after the region that stands before it.
 */
function PostcodeField({ form }: { form: UseFormReturn<DeliveryValues> }): ReactElement {
  const { label, required, problem } = postcodeRule(form.watch('country'));
  return (
    <Field
      label={label}
      autoComplete="shipping postal-code"
      autoCapitalize="characters"
      maxLength={LIMITS.postalCode}
      required={required}
      {...bind({ form, name: 'postalCode' }, { validate: problem })}
    />
  );
}

export function AddressFields({
  form,
  shop,
}: {
  form: UseFormReturn<DeliveryValues>;
  shop: Settings;
}): ReactElement {
  const { register, setValue, clearErrors, formState } = form;

  function changeCountry(): void {
    setValue('region', '');
    clearErrors(['region', 'postalCode']);
  }

  function text(name: keyof typeof TEXT_FIELDS): ReactElement {
    const { label, autofill, max = LIMITS.label, required } = TEXT_FIELDS[name];
    return (
      <Field
        label={label}
        autoComplete={`shipping ${autofill}`}
        maxLength={max}
        required={required}
        error={formState.errors[name]?.message}
        {...register(name, { validate: required ? filled(`${label} is Required`) : undefined })}
      />
    );
  }

  return (
    <fieldset className="grid min-w-0 gap-4">
      <legend className="sr-only">Delivery address</legend>
      <Select
        label="Country"
        autoComplete="shipping country"
        {...register('country', { onChange: changeCountry })}
      >
        {countriesReached(shop).map((code) => (
          <option key={code} value={code}>
            {countryName(code)}
          </option>
        ))}
      </Select>
      {text('name')}
      {text('line1')}
      {text('line2')}
      {text('city')}
      <div className="grid grid-cols-[repeat(auto-fit,minmax(9rem,1fr))] gap-4">
        <RegionField form={form} rates={shop.taxRates} />
        <PostcodeField form={form} />
      </div>
    </fieldset>
  );
}
