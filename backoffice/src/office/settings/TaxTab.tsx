import type { PartClasses } from '@motorcycle-parts/shared/catalogue/prices/price-schemas';
import { sameTaxClass } from '@motorcycle-parts/shared/catalogue/tax/tax-class';
import type { TaxRate } from '@motorcycle-parts/shared/catalogue/tax/tax-settings';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { countryName } from '@motorcycle-parts/shared/platform/places/countries';
import { findRegion, sameRegion } from '@motorcycle-parts/shared/platform/places/regions';
import { regionChoices } from '@motorcycle-parts/shared/selling/delivery/address-form';
import { Box, Button } from '@mui/material';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useSimpleFormIteratorItem, useSourceContext } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { ClassInput } from '../../catalogue/parts/ClassInput.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { GroupsInput } from '../../platform/forms/GroupsInput.tsx';
import { FigureInput, InputRow, NativeSelectInput, RadioInput } from '../../platform/forms/inputs.tsx';
import { SettingsForm } from '../../platform/forms/SettingsForm.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { useOnly } from '../../platform/records/use-only.ts';
import { useShop } from '../../platform/settings/use-shop.ts';
import { ALL_COUNTRIES } from '../../selling/delivery/AddressInputs.tsx';
import { NoTaxNotesInput } from '../../selling/invoices/NoTaxNotesInput.tsx';
import { TaxProblems } from './TaxProblems.tsx';

interface Values {
  prices: string;
  pricesAbroad: string;
  noTaxNotes: object;
  taxRates: (Omit<TaxRate, 'rate'> & { rate: string })[];
}

const PRICES = [
  { id: 'including', name: 'Include tax', text: 'Customers pay the price that they see.' },
  { id: 'excluding', name: 'Exclude tax', text: 'Tax is added to parts and delivery at checkout.' },
];

const ABROAD = [
  {
    id: 'shelf',
    name: 'The same price',
    text: "It then holds their country's tax, if you have a rate there.",
  },
  {
    id: 'lessHomeTax',
    name: 'The price less your own tax',
    text: "Their country's tax is added, if you have a rate there. Delivery costs what you have set.",
  },
];

/** Asked only of a shop that it makes a difference to. */
function AbroadInput(): ReactNode {
  const { seller, deliveryMethods, pricesAbroad } = useShop();
  const [prices, rates] = useWatch({ name: ['prices', 'taxRates'] });
  const sendsAbroad = deliveryMethods.some(({ countries }) =>
    countries.some((each) => each !== seller.country),
  );
  const matters = (sendsAbroad && rates.length > 0) || pricesAbroad !== 'shelf';
  return (
    prices === 'including' &&
    matters && <RadioInput source="pricesAbroad" label="Buyers abroad pay" choices={ABROAD} />
  );
}

/** Says so if an earlier rate is for the same place and class as this one. */
function repeatProblem(rates: Values['taxRates'], index: number): string | undefined {
  const { country = '', region = '', taxClass } = rates[index] ?? {};
  const first = rates.findIndex(
    (other) =>
      other.country === country &&
      sameRegion(country, other.region, region) &&
      sameTaxClass(other, { taxClass }),
  );
  if (!country || first === index) return;
  return `${findRegion(country, region)?.name ?? (region || countryName(country))} has two rates. Remove one.`;
}

function RateInputs({ hasClasses }: { hasClasses: boolean }): ReactElement {
  const { taxRates: stored } = useShop();
  const { setValue } = useFormContext();
  const { getSource } = useSourceContext();
  const { index } = useSimpleFormIteratorItem();
  const [country = '', region = ''] = useWatch({ name: [getSource('country'), getSource('region')] });
  return (
    <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns: { md: '3fr 3fr 4fr' } }}>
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
      <InputRow min={90}>
        {hasClasses && (
          <ClassInput
            kind="tax"
            source="taxClass"
            label="Tax class"
            placeholder="Standard"
            helperText={false}
          />
        )}
        <FigureInput decimal source="rate" label="Rate (%)" />
      </InputRow>
    </Box>
  );
}

function toSettings({ prices, taxRates, ...same }: Values): object {
  return {
    ...same,
    pricesIncludeTax: prices === 'including',
    taxRates: taxRates.map((each) => ({ ...each, taxClass: each.taxClass?.trim() || undefined })),
  };
}

export function TaxTab(): ReactElement {
  const shop = useShop();
  const [wantsClasses, setWantsClasses] = useState(false);
  const partsHaveClasses = useOnly<PartClasses>('parts/classes').data?.tax.length;
  const hasClasses = Boolean(
    wantsClasses || partsHaveClasses || shop.taxRates.some(({ taxClass }) => taxClass),
  );
  return (
    <SettingsForm<Values>
      values={{
        prices: shop.pricesIncludeTax ? 'including' : 'excluding',
        pricesAbroad: shop.pricesAbroad,
        noTaxNotes: shop.noTaxNotes,
        taxRates: shop.taxRates.map((each) => ({ taxClass: '', ...each, rate: String(each.rate) })),
      }}
      transform={toSettings}
    >
      <Section
        title="Tax"
        hint="A delivery is taxed where it goes, and a collection where your shop is. A region's rate goes before its country's, and a place without a rate has no tax."
      >
        <TaxProblems here="taxRates" />
        <RadioInput source="prices" label="Your prices" choices={PRICES} />
        <AbroadInput />
        <GroupsInput
          source="taxRates"
          noun="tax rate"
          max={LIMITS.taxRates}
          blank={() => ({ country: '', region: '', taxClass: '', rate: '' })}
          none="No tax is charged. If that is right for your shop, save it as it is."
        >
          <RateInputs hasClasses={hasClasses} />
        </GroupsInput>
        {hasClasses ? (
          <Detail>
            Name a class here, then choose it on the parts' pages or in bulk. Where a class has no rate, its
            parts have the standard one.
          </Detail>
        ) : (
          <Button
            size="small"
            variant="text"
            color="primary"
            onClick={() => setWantsClasses(true)}
            sx={{ ml: -0.5 }}
          >
            Some parts have another rate
          </Button>
        )}
      </Section>
      <NoTaxNotesInput />
    </SettingsForm>
  );
}
