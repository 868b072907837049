import { type QuantityLimits, sellableRange } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import type { ReactElement } from 'react';
import { BooleanInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { type Described, FigureInput, RadioInput, SHORT_INPUT } from '../../platform/forms/inputs.tsx';
import { SettingsForm } from '../../platform/forms/SettingsForm.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { ReturnSettingInputs } from '../../selling/returns/ReturnSettingInputs.tsx';
import { WithdrawalFormInput } from '../../selling/withdrawals/WithdrawalFormInput.tsx';

function example(limits: QuantityLimits): string {
  const part = { minqty: 2, maxqty: 10 };
  const { min, max } = sellableRange(part, limits);
  return `With a minimum of ${part.minqty} and ${part.maxqty} in stock, a customer can order from ${min} to ${max}.`;
}

export const QUANTITY_CHOICES: Described<QuantityLimits>[] = [
  {
    id: 'inclusive',
    name: 'Sell down to the last unit',
    text: `An order may be exactly the minimum, or all that you have. ${example('inclusive')}`,
  },
  {
    id: 'strict',
    name: 'Always keep one back',
    text: `An order must be above the minimum and below your stock. ${example('strict')}`,
  },
];

function GuestInputs(): ReactElement {
  const hasGuests: boolean = useWatch({ name: 'guestCheckout' });
  return (
    <>
      <BooleanInput
        source="guestCheckout"
        label="Let customers buy without an account"
        helperText={
          'A guest reaches her order by a link in her mail. On a part\'s page, "buy now" leads straight to the checkout.'
        }
      />
      {hasGuests && (
        <FigureInput
          source="unpaidGuestDays"
          label="Days for a guest to pay"
          sx={SHORT_INPUT}
          helperText="Anyone can place such an order, so keep this short. A guest never gets longer than an account."
        />
      )}
    </>
  );
}

export function OrdersTab(): ReactElement {
  const { quantityLimits, unpaidOrderDays, lowStock, guestCheckout, unpaidGuestDays, withdrawalForm } =
    useShop();
  const { returnDays, returnInstructions, hasQuotes, quoteDays } = useShop();
  return (
    <SettingsForm
      values={{
        guestCheckout,
        returnDays: String(returnDays),
        returnInstructions,
        withdrawalForm,
        unpaidGuestDays: String(unpaidGuestDays),
        quantityLimits,
        unpaidOrderDays: String(unpaidOrderDays),
        quoteDays: String(quoteDays),
        lowStock: String(lowStock),
      }}
    >
      <Section title="Orders">
        <RadioInput source="quantityLimits" label="Quantity limits" choices={QUANTITY_CHOICES} />
        <FigureInput
          source="unpaidOrderDays"
          label="Days to pay"
          sx={SHORT_INPUT}
          helperText="After this many days an unpaid order is cancelled, and its parts go back on sale."
        />
        {hasQuotes && (
          <FigureInput
            source="quoteDays"
            label="Days that a quote holds"
            sx={SHORT_INPUT}
            helperText="Each quote can be given another last day."
          />
        )}
        <FigureInput
          source="lowStock"
          label="Low stock"
          sx={SHORT_INPUT}
          helperText="A part with this many or fewer available is listed under Low stock."
        />
      </Section>
      <Section title="Checkout">
        <GuestInputs />
        <WithdrawalFormInput />
      </Section>
      <ReturnSettingInputs />
    </SettingsForm>
  );
}
