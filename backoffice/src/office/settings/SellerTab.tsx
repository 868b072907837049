import { regionDecidesTax } from '@motorcycle-parts/shared/catalogue/tax/tax-rates';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { COUNTRIES } from '@motorcycle-parts/shared/platform/places/countries';
import Alert from '@mui/material/Alert';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { ChoiceField, Field, FieldRow } from '../../platform/forms/Field.tsx';
import { atMost, emailAddress } from '../../platform/forms/validators.ts';
import { Section } from '../../platform/layout/Section.tsx';
import { CountryInput } from '../../selling/delivery/CountryInput.tsx';
import { PhoneInput } from '../../selling/delivery/PhoneInput.tsx';
import { RegionInput } from '../../selling/delivery/RegionInput.tsx';
import { SettingsForm, type TabProps } from './SettingsForm.tsx';
import { TaxProblems } from './TaxProblems.tsx';

function ContactInputs({ shop }: TabProps): ReactElement {
  const country: string = useWatch({ name: 'seller.country' });
  return (
    <>
      <Field
        source="seller.address"
        label="Address"
        autoComplete="street-address"
        multiline
        minRows={2}
        helperText="As on an envelope, with the town and postcode but without the country."
        validate={atMost(LIMITS.note)}
      />
      <FieldRow min={240}>
        <CountryInput
          place="seller"
          countries={COUNTRIES}
          autoComplete="country"
          helperText="Collected orders are taxed here."
        />
        <RegionInput
          place="seller"
          rates={shop.taxRates}
          autoComplete="address-level1"
          mayBeEmpty={!regionDecidesTax(shop.taxRates, country)}
        />
      </FieldRow>
      <FieldRow min={240}>
        <Field
          source="seller.email"
          type="email"
          label="E-mail"
          autoComplete="email"
          validate={emailAddress}
        />
        <PhoneInput source="seller.phone" label="Phone" countries={[country]} />
      </FieldRow>
    </>
  );
}

export function SellerTab({ shop }: TabProps): ReactElement {
  const { seller, timeZone } = shop;
  const zones = ['UTC', ...Intl.supportedValuesOf('timeZone'), timeZone];
  return (
    <SettingsForm shop={shop} values={{ seller, timeZone }} toSettings={(values) => values}>
      {shop.chosen.includes('seller') && !(seller.name && seller.address) && (
        <Alert severity="warning">
          Invoices will lack your legal name or address until you fill in both.
        </Alert>
      )}
      <TaxProblems shop={shop} here="seller" />
      <Section
        title="Seller's details"
        hint="They go on invoices and mail. An invoice keeps the details that it was issued with."
      >
        <FieldRow min={240}>
          <Field
            source="seller.name"
            label="Legal name"
            autoComplete="organization"
            validate={atMost(LIMITS.name)}
          />
          <Field source="seller.taxNumber" label="Tax number" validate={atMost(LIMITS.label)} />
        </FieldRow>
        <ContactInputs shop={shop} />
        <ChoiceField
          source="timeZone"
          label="Time zone"
          choices={Object.fromEntries(zones.map((zone) => [zone, zone.replaceAll('_', ' ')]))}
          helperText={`It dates invoices and reports. This device is set to ${Intl.DateTimeFormat().resolvedOptions().timeZone}.`}
        />
      </Section>
    </SettingsForm>
  );
}
