import type { ShopInfo } from '@motorcycle-parts/shared/settings';
import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { SettingsForm } from '../../platform/forms/SettingsForm.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { CurrencyInput } from './CurrencyInput.tsx';

function aboutCards({ stripe }: ShopInfo): [state: string, hint: string] {
  if (!stripe)
    return [
      'off',
      "Customers pay by your instructions, and you record each payment. To take cards, put your Stripe keys in the shop's .env file and start it again.",
    ];
  if (stripe.publishableKey.startsWith('pk_test_'))
    return [
      'in test mode',
      "Stripe's test cards mark orders as paid, and no money moves. Change to your live keys before you trade.",
    ];
  return ['on', 'Customers pay by card through Stripe, or by your instructions.'];
}

export function PaymentTab(): ReactElement {
  const shop = useShop();
  const { currency, paymentInstructions, accountInstructions, tradeAccounts } = shop;
  const [cards, hint] = aboutCards(shop);
  return (
    <SettingsForm values={{ currency, paymentInstructions, accountInstructions }}>
      <Section title="Payment">
        <CurrencyInput />
        <TextInput
          source="paymentInstructions"
          label="Payment instructions"
          multiline
          minRows={3}
          helperText="Customers read this after they order. Give your bank details, or say where to pay."
        />
        {tradeAccounts && (
          <TextInput
            source="accountInstructions"
            label="How to pay a statement"
            multiline
            minRows={3}
            helperText="Trade customers read this on invoices, statements and reminders. If it is empty, they read the instructions above."
          />
        )}
      </Section>
      <Section title={`Card payments are ${cards}`} hint={hint} />
    </SettingsForm>
  );
}
