import { regionDecidesTax } from '@motorcycle-parts/shared/catalogue/tax/tax-rates';
import { COUNTRIES } from '@motorcycle-parts/shared/platform/places/countries';
import { Alert } from '@mui/material';
import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { InputRow, NativeSelectInput } from '../../platform/forms/inputs.tsx';
import { SettingsForm } from '../../platform/forms/SettingsForm.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { CountryInput, PhoneInput, RegionInput } from '../../selling/delivery/AddressInputs.tsx';
import { TaxProblems } from './TaxProblems.tsx';

function ContactInputs(): ReactElement {
  const { taxRates } = useShop();
  const country: string = useWatch({ name: 'seller.country' });
  return (
    <>
      <TextInput
        source="seller.address"
        label="Address"
        autoComplete="street-address"
        multiline
        minRows={2}
        helperText="As on an envelope, with the town and postcode but without the country."
      />
      <InputRow min={240}>
        <CountryInput
          place="seller"
          countries={COUNTRIES}
          autoComplete="country"
          helperText="Collected orders are taxed here."
        />
        <RegionInput
          place="seller"
          autoComplete="address-level1"
          mayBeEmpty={!regionDecidesTax(taxRates, country)}
        />
      </InputRow>
      <InputRow min={240}>
        <TextInput source="seller.email" type="email" label="E-mail" autoComplete="email" />
        <PhoneInput source="seller.phone" label="Phone" countries={[country]} />
      </InputRow>
    </>
  );
}

export function SellerTab(): ReactElement {
  const { seller, timeZone, chosen } = useShop();
  const zones = ['UTC', ...Intl.supportedValuesOf('timeZone'), timeZone];
  return (
    <SettingsForm values={{ seller, timeZone }}>
      {chosen.includes('seller') && !(seller.name && seller.address) && (
        <Alert severity="warning">
          Invoices will lack your legal name or address until you fill in both.
        </Alert>
      )}
      <TaxProblems here="seller" />
      <Section
        title="Seller's details"
        hint="They go on invoices and mail. An invoice keeps the details that it was issued with."
      >
        <InputRow min={240}>
          <TextInput source="seller.name" label="Legal name" autoComplete="organization" />
          <TextInput source="seller.taxNumber" label="Tax number" />
        </InputRow>
        <ContactInputs />
        <NativeSelectInput
          source="timeZone"
          label="Time zone"
          choices={Object.fromEntries(zones.map((zone) => [zone, zone.replaceAll('_', ' ')]))}
          helperText={`It dates invoices and reports. This device is set to ${Intl.DateTimeFormat().resolvedOptions().timeZone}.`}
        />
      </Section>
    </SettingsForm>
  );
}
