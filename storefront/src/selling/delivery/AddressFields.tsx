import type { TaxRate } from '@motorcycle-parts/shared/catalogue/tax/tax-settings';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { COUNTRIES, countryName } from '@motorcycle-parts/shared/platform/places/countries';
import { postcodeRule } from '@motorcycle-parts/shared/selling/delivery/address-form';
import type { ReactElement } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { Field, Select } from '../../platform/ui/Field.tsx';
import { bind, filled } from '../../platform/ui/forms.ts';
import { type AddressName, type AddressValues, AUTOFILL_SECTIONS } from './address-values.ts';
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
function PostcodeField({ name }: { name: AddressName }): ReactElement {
  const form = useFormContext<AddressValues>();
  const { label, required, problem } = postcodeRule(
    useWatch({ control: form.control, name: `${name}.country` }),
  );
  return (
    <Field
      label={label}
      autoComplete={`${AUTOFILL_SECTIONS[name]} postal-code`}
      autoCapitalize="characters"
      maxLength={LIMITS.postalCode}
      required={required}
      {...bind({ form, name: `${name}.postalCode` }, { validate: problem })}
    />
  );
}

interface Props {
  name: AddressName;
  countries: string[];
  /** Where these make the region decide the tax, it must be given. */
  rates: TaxRate[];
  /** The label of the name's field. Null where the form has asked for the name already. */
  nameLabel?: string | null;
}

export function AddressFields({
  name,
  countries,
  rates,
  nameLabel = TEXT_FIELDS.name.label,
}: Props): ReactElement {
  const form = useFormContext<AddressValues>();
  const section = AUTOFILL_SECTIONS[name];

  function changeCountry(): void {
    form.setValue(`${name}.region`, '');
    form.clearErrors([`${name}.region`, `${name}.postalCode`]);
  }

  function text(field: keyof typeof TEXT_FIELDS, label = TEXT_FIELDS[field].label): ReactElement {
    const { autofill, max = LIMITS.label, required } = TEXT_FIELDS[field];
    return (
      <Field
        label={label}
        autoComplete={`${section} ${autofill}`}
        maxLength={max}
        required={required}
        {...bind(
          { form, name: `${name}.${field}` },
          { validate: required ? filled(`${label} is Required`) : undefined },
        )}
      />
    );
  }

  return (
    <fieldset className="grid min-w-0 gap-4">
      <legend className="sr-only">{name === 'billing' ? 'Invoice address' : 'Delivery address'}</legend>
      <Select
        label="Country"
        autoComplete={`${section} country`}
        {...bind(
          { form, name: `${name}.country` },
          { onChange: changeCountry, validate: filled('Country is Required') },
        )}
      >
        {!countries.includes(form.getValues(`${name}.country`)) && <option value="">Choose…</option>}
        {countries.map((code) => (
          <option key={code} value={code}>
            {countryName(code)}
          </option>
        ))}
      </Select>
      {nameLabel && text('name', nameLabel)}
      {text('line1')}
      {text('line2')}
      <div className="grid grid-cols-[repeat(auto-fit,minmax(9rem,1fr))] gap-4">
        {text('city')}
        <RegionField name={name} rates={rates} />
        <PostcodeField name={name} />
      </div>
    </fieldset>
  );
}

/** An address for invoices, which may be in any country. */
export function BillingFields({ nameLabel }: Pick<Props, 'nameLabel'>): ReactElement {
  const countries = COUNTRIES.toSorted((one, other) => countryName(one).localeCompare(countryName(other)));
  return <AddressFields name="billing" countries={countries} rates={[]} nameLabel={nameLabel} />;
}
