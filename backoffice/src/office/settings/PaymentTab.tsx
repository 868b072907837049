import type { ShopInfo } from '@motorcycle-parts/shared/settings';
import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { Section } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { CurrencyInput } from './CurrencyInput.tsx';
import { SettingsForm } from './SettingsForm.tsx';

function aboutCards({ stripe }: ShopInfo): { title: string; hint: string } {
  if (!stripe) {
    return {
      title: 'Card payments are off',
      hint: "Customers pay by your instructions, and you record each payment. To take cards, put your Stripe keys in the shop's .env file and start it again.",
    };
  }
  if (stripe.publishableKey.startsWith('pk_test_')) {
    return {
      title: 'Card payments are in test mode',
      hint: "Stripe's test cards mark orders as paid, and no money moves. Change to your live keys before you trade.",
    };
  }
  return {
    title: 'Card payments are on',
    hint: 'Customers pay by card through Stripe, or by your instructions.',
  };
}

export function PaymentTab(): ReactElement {
  const shop = useShop();
  return (
    <SettingsForm values={{ currency: shop.currency, paymentInstructions: shop.paymentInstructions }}>
      <Section title="Payment">
        <CurrencyInput />
        <TextInput
          source="paymentInstructions"
          label="Payment instructions"
          multiline
          minRows={3}
          helperText="Customers read this after they order. Give your bank details, or say where to pay."
        />
      </Section>
      <Section {...aboutCards(shop)} />
    </SettingsForm>
  );
}
