import { LIMITS } from '@motorcycle-parts/shared/api/limits';
import { sameRegion } from '@motorcycle-parts/shared/pricing/tariff';
import type { Settings } from '@motorcycle-parts/shared/settings/settings-schemas';
import Alert from '@mui/material/Alert';
import type { ReactElement } from 'react';
import { ALL_COUNTRIES } from '../delivery/country-choices.ts';
import { ChoiceField, Field, FieldRow } from '../forms/Field.tsx';
import { RadioField } from '../forms/Options.tsx';
import { Repeated } from '../forms/Repeated.tsx';
import { atMost, filled, percentage, VALUE_REQUIRED } from '../forms/validators.ts';
import { Section } from '../layout/Section.tsx';
import { SettingsForm, type TabProps } from './SettingsForm.tsx';

interface Values {
  prices: string;
  taxRates: { country: string; region: string; rate: string }[];
}

const PRICES = [
  { value: 'including', label: 'Include tax', text: 'Customers pay the price that they see.' },
  { value: 'excluding', label: 'Exclude tax', text: 'Tax is added to parts and delivery at checkout.' },
];

function toSettings({ prices, taxRates }: Values): Partial<Settings> {
  const twice = taxRates.find((rate, index) =>
    taxRates
      .slice(0, index)
      .some((other) => other.country === rate.country && sameRegion(other.region, rate.region)),
  );
  if (twice)
    throw new Error(`${twice.region.trim() || ALL_COUNTRIES[twice.country]} has two rates. Remove one.`);
  return {
    pricesIncludeTax: prices === 'including',
    taxRates: taxRates.map((each) => ({ ...each, rate: Number(each.rate) })),
  };
}

export function TaxTab({ shop }: TabProps): ReactElement {
  const values: Values = {
    prices: shop.pricesIncludeTax ? 'including' : 'excluding',
    taxRates: shop.taxRates.map((each) => ({ ...each, rate: String(each.rate) })),
  };
  return (
    <SettingsForm shop={shop} values={values} toSettings={toSettings}>
      <Section
        title="Tax"
        hint="A delivery is taxed where it goes, and a collection where your shop is. A region's rate goes before its country's, and a place without a rate has no tax."
      >
        {!shop.seller.country && (
          <Alert role="note" severity="warning">
            Collected orders have no tax until you choose your country, under Seller.
          </Alert>
        )}
        <RadioField source="prices" label="Your prices" options={PRICES} />
        <Repeated
          source="taxRates"
          noun="tax rate"
          max={LIMITS.taxRates}
          blank={() => ({ country: '', region: '', rate: '' })}
          none="No tax is charged. If that is right for your shop, save it as it is."
        >
          {(rate) => (
            <FieldRow>
              <ChoiceField
                source={`${rate}.country`}
                label="Country"
                emptyLabel="Choose…"
                choices={ALL_COUNTRIES}
                validate={filled(VALUE_REQUIRED)}
              />
              <Field source={`${rate}.region`} label="Region (optional)" validate={atMost(LIMITS.label)} />
              <Field source={`${rate}.rate`} label="Rate (%)" keyboard="decimal" validate={percentage} />
            </FieldRow>
          )}
        </Repeated>
      </Section>
    </SettingsForm>
  );
}
