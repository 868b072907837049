import type { ReactElement } from 'react';
import { BooleanInput, Link } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { Entries, type Entry } from '../../platform/display/Entries.tsx';
import { FigureInput, SHORT_INPUT } from '../../platform/forms/inputs.tsx';
import { SettingsForm } from '../../platform/forms/SettingsForm.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { PresetOffer } from '../../site/home/PresetOffer.tsx';

type Pointer = [extra: string, to: string, how: string];

const ELSEWHERE: Pointer[] = [
  ['Weights', '/settings/delivery', 'Press “Price by weight” on a delivery method.'],
  ['Shipping classes', '/settings/delivery', 'Press “Surcharge or bar a class” on a delivery method.'],
  ['Tax classes', '/settings/tax', 'Press “Some parts have another rate” under Tax.'],
  [
    'Diagrams and kits',
    '/diagrams',
    'They are under Bikes, which stays in the menu once anything names a bike.',
  ],
  ['Guests and returns', '/settings/orders', 'Switch them on under Orders.'],
];

function pointerEntry([extra, to, how]: Pointer): Entry {
  return { key: extra, title: <Link to={to}>{extra}</Link>, detail: how };
}

function WarehouseInputs(): ReactElement {
  const isOn: boolean = useWatch({ name: 'warehouse' });
  return (
    <>
      <BooleanInput
        source="warehouse"
        label="Use the warehouse"
        helperText="Adds suppliers, special orders, purchase orders, bins, packing by scanner, stocktakes and reports of margin."
      />
      {isOn && (
        <FigureInput
          source="leadDays"
          label="Days for a special order"
          sx={SHORT_INPUT}
          helperText="What customers are told when neither the part nor its supplier has a lead time."
        />
      )}
    </>
  );
}

export function ExtrasTab(): ReactElement {
  const { warehouse, leadDays, tradeAccounts, orderPad } = useShop();
  return (
    <>
      <PresetOffer />
      <SettingsForm values={{ warehouse, leadDays: String(leadDays), tradeAccounts, orderPad }}>
        <Section title="Warehouse">
          <WarehouseInputs />
        </Section>
        <Section title="Trade">
          <BooleanInput
            source="tradeAccounts"
            label="Offer trade accounts"
            helperText="Workshops can apply for their own prices, and to pay on account."
          />
          <BooleanInput
            source="orderPad"
            label="Show the order pad"
            helperText="Any customer can paste a list of part numbers into her basket."
          />
        </Section>
        <Section title="Other extras" hint="Their fields stay out of sight until you use them.">
          <Entries paired items={ELSEWHERE} entry={pointerEntry} />
        </Section>
      </SettingsForm>
    </>
  );
}
