import { LIMITS } from '@motorcycle-parts/shared/api/limits';
import Alert from '@mui/material/Alert';
import type { ReactElement } from 'react';
import { ALL_COUNTRIES } from '../delivery/country-choices.ts';
import { ChoiceField, Field, FieldRow } from '../forms/Field.tsx';
import { atMost, emailAddress } from '../forms/validators.ts';
import { Section } from '../layout/Section.tsx';
import { SettingsForm, type TabProps } from './SettingsForm.tsx';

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
      <Section
        title="Seller's details"
        hint="They go on invoices and mail. An invoice keeps the details that it was issued with."
      >
        <FieldRow min={240}>
          <Field source="seller.name" label="Legal name" validate={atMost(LIMITS.name)} />
          <Field source="seller.taxNumber" label="Tax number" validate={atMost(LIMITS.label)} />
        </FieldRow>
        <Field source="seller.address" label="Address" multiline minRows={2} validate={atMost(LIMITS.note)} />
        <FieldRow min={240}>
          <ChoiceField
            source="seller.country"
            label="Country"
            emptyLabel="Choose…"
            choices={ALL_COUNTRIES}
            helperText="Collected orders are taxed here."
          />
          <Field source="seller.region" label="Region (optional)" validate={atMost(LIMITS.label)} />
        </FieldRow>
        <FieldRow min={240}>
          <Field source="seller.email" type="email" label="E-mail" validate={emailAddress} />
          <Field source="seller.phone" type="tel" label="Phone" validate={atMost(LIMITS.phone)} />
        </FieldRow>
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
