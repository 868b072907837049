import type { TaxRate } from '@motorcycle-parts/shared/catalogue/tax/tax-settings';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { COUNTRIES, countryName } from '@motorcycle-parts/shared/platform/places/countries';
import { findRegion, sameRegion } from '@motorcycle-parts/shared/platform/places/regions';
import { regionChoices } from '@motorcycle-parts/shared/selling/delivery/address-form';
import type { Settings } from '@motorcycle-parts/shared/settings';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { ChoiceField, Field, FieldRow } from '../../platform/forms/Field.tsx';
import { RadioField } from '../../platform/forms/Options.tsx';
import { Repeated } from '../../platform/forms/Repeated.tsx';
import { filled, percentage, VALUE_REQUIRED } from '../../platform/forms/validators.ts';
import { Section } from '../../platform/layout/Section.tsx';
import { CountryInput } from '../../selling/delivery/CountryInput.tsx';
import { SettingsForm, type TabProps } from './SettingsForm.tsx';
import { TaxProblems } from './TaxProblems.tsx';

interface Values {
  prices: string;
  taxRates: { country: string; region: string; rate: string }[];
}

const PRICES = [
  { value: 'including', label: 'Include tax', text: 'Customers pay the price that they see.' },
  { value: 'excluding', label: 'Exclude tax', text: 'Tax is added to parts and delivery at checkout.' },
];

function toSettings({ prices, taxRates }: Values): Partial<Settings> {
  const twice = taxRates.find(({ country, region }, index) =>
    taxRates
      .slice(0, index)
      .some((other) => other.country === country && sameRegion(country, other.region, region)),
  );
  if (twice) {
    const name =
      findRegion(twice.country, twice.region)?.name ?? (twice.region || countryName(twice.country));
    throw new Error(`${name} has two rates. Remove one.`);
  }
  return {
    pricesIncludeTax: prices === 'including',
    taxRates: taxRates.map((each) => ({ ...each, rate: Number(each.rate) })),
  };
}

function RateInputs({ source, stored }: { source: string; stored: TaxRate[] }): ReactElement {
  const [country = '', region = ''] = useWatch({ name: [`${source}.country`, `${source}.region`] });
  const isUnlisted = region && !findRegion(country, region);
  return (
    <FieldRow>
      <CountryInput place={source} countries={COUNTRIES} validate={filled(VALUE_REQUIRED)} />
      <ChoiceField
        source={`${source}.region`}
        label="Region"
        emptyLabel="The whole country"
        choices={regionChoices(stored, { country, region })}
        helperText={isUnlisted ? 'Not a listed region' : false}
      />
      <Field source={`${source}.rate`} label="Rate (%)" keyboard="decimal" validate={percentage} />
    </FieldRow>
  );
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
        <TaxProblems shop={shop} here="taxRates" />
        <RadioField source="prices" label="Your prices" options={PRICES} />
        <Repeated
          source="taxRates"
          noun="tax rate"
          max={LIMITS.taxRates}
          blank={() => ({ country: '', region: '', rate: '' })}
          none="No tax is charged. If that is right for your shop, save it as it is."
        >
          {(rate) => <RateInputs source={rate} stored={shop.taxRates} />}
        </Repeated>
      </Section>
    </SettingsForm>
  );
}
