import type { TaxRate } from '@motorcycle-parts/shared/catalogue/tax/tax-settings';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { countryName } from '@motorcycle-parts/shared/platform/places/countries';
import { findRegion, sameRegion } from '@motorcycle-parts/shared/platform/places/regions';
import { regionChoices } from '@motorcycle-parts/shared/selling/delivery/address-form';
import type { ReactElement } from 'react';
import { useSimpleFormIteratorItem, useSourceContext } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { GroupsInput } from '../../platform/forms/GroupsInput.tsx';
import { FigureInput, InputRow, NativeSelectInput, RadioInput } from '../../platform/forms/inputs.tsx';
import { SettingsForm } from '../../platform/forms/SettingsForm.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { ALL_COUNTRIES } from '../../selling/delivery/AddressInputs.tsx';
import { TaxProblems } from './TaxProblems.tsx';

interface Values {
  prices: string;
  taxRates: (Omit<TaxRate, 'rate'> & { rate: string })[];
}

const PRICES = [
  { id: 'including', name: 'Include tax', text: 'Customers pay the price that they see.' },
  { id: 'excluding', name: 'Exclude tax', text: 'Tax is added to parts and delivery at checkout.' },
];

/** Says so if an earlier rate is for the same place as this one. */
function repeatProblem(rates: Values['taxRates'], index: number): string | undefined {
  const { country = '', region = '' } = rates[index] ?? {};
  const first = rates.findIndex(
    (other) => other.country === country && sameRegion(country, other.region, region),
  );
  if (!country || first === index) return;
  return `${findRegion(country, region)?.name ?? (region || countryName(country))} has two rates. Remove one.`;
}

function RateInputs(): ReactElement {
  const { taxRates: stored } = useShop();
  const { setValue } = useFormContext();
  const { getSource } = useSourceContext();
  const { index } = useSimpleFormIteratorItem();
  const [country = '', region = ''] = useWatch({ name: [getSource('country'), getSource('region')] });
  return (
    <InputRow>
      <NativeSelectInput
        source="country"
        label="Country"
        emptyText="Choose…"
        choices={ALL_COUNTRIES}
        onChange={() => setValue(getSource('region'), '', { shouldDirty: true })}
      />
      <NativeSelectInput
        source="region"
        label="Region"
        emptyText="The whole country"
        choices={regionChoices(stored, { country, region })}
        helperText={region && !findRegion(country, region) ? 'Not a listed region' : false}
        validate={(_, { taxRates }) => repeatProblem(taxRates, index)}
      />
      <FigureInput decimal source="rate" label="Rate (%)" />
    </InputRow>
  );
}

export function TaxTab(): ReactElement {
  const shop = useShop();
  return (
    <SettingsForm<Values>
      values={{
        prices: shop.pricesIncludeTax ? 'including' : 'excluding',
        taxRates: shop.taxRates.map((each) => ({ ...each, rate: String(each.rate) })),
      }}
      transform={({ prices, taxRates }) => ({ pricesIncludeTax: prices === 'including', taxRates })}
    >
      <Section
        title="Tax"
        hint="A delivery is taxed where it goes, and a collection where your shop is. A region's rate goes before its country's, and a place without a rate has no tax."
      >
        <TaxProblems here="taxRates" />
        <RadioInput source="prices" label="Your prices" choices={PRICES} />
        <GroupsInput
          source="taxRates"
          noun="tax rate"
          max={LIMITS.taxRates}
          blank={() => ({ country: '', region: '', rate: '' })}
          none="No tax is charged. If that is right for your shop, save it as it is."
        >
          <RateInputs />
        </GroupsInput>
      </Section>
    </SettingsForm>
  );
}
