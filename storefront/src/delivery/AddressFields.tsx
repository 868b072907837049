import { LIMITS } from '@motorcycle-parts/shared/api/limits';
import { countryName } from '@motorcycle-parts/shared/delivery/countries';
import type { Address } from '@motorcycle-parts/shared/delivery/delivery-schemas';
import type { Settings } from '@motorcycle-parts/shared/settings/settings-schemas';
import type { ReactElement } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { Field, Select } from '../ui/Field.tsx';
import { filled } from '../ui/forms.ts';
import { countriesReached, type DeliveryValues, OTHER_REGION, taxedRegions } from './delivery-values.ts';

interface TextField {
  label: string;
  autofill: string;
  max?: number;
  required?: boolean;
}

const TEXT_FIELDS: Record<Exclude<keyof Address, 'country'>, TextField> = {
  name: { label: 'Recipient', autofill: 'name', max: LIMITS.name, required: true },
  line1: { label: 'Street address', autofill: 'address-line1', required: true },
  line2: { label: 'Apartment or company (optional)', autofill: 'address-line2' },
  postalCode: { label: 'Postal code', autofill: 'postal-code', max: LIMITS.postalCode },
  city: { label: 'City', autofill: 'address-level2', required: true },
  region: { label: 'State or region (optional)', autofill: 'address-level1' },
};

export function AddressFields({
  form,
  shop,
}: {
  form: UseFormReturn<DeliveryValues>;
  shop: Settings;
}): ReactElement {
  const { register, watch, setValue, formState } = form;
  const regions = taxedRegions(shop, watch('country'));
  const isTyped = regions.length === 0 || watch('listedRegion') === OTHER_REGION;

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
        {...register('country', { onChange: () => setValue('listedRegion', '') })}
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
      <div className="grid grid-cols-[2fr_3fr] gap-4">
        {text('postalCode')}
        {text('city')}
      </div>
      {regions.length > 0 && (
        <Select
          label="State or region"
          autoComplete="shipping address-level1"
          required
          error={formState.errors.listedRegion?.message}
          {...register('listedRegion', { required: 'State or region is Required' })}
        >
          <option value="">Choose…</option>
          {regions.map((region) => (
            <option key={region}>{region}</option>
          ))}
          <option value={OTHER_REGION}>Another state or region</option>
        </Select>
      )}
      {isTyped && text('region')}
    </fieldset>
  );
}
