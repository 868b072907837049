import type { ReactElement } from 'react';
import { Section } from '../../platform/layout/Section.tsx';
import { PaymentSection } from './PaymentSection.tsx';
import { SettingsForm, type TabProps } from './SettingsForm.tsx';

function Cards({ shop: { stripe } }: TabProps): ReactElement {
  if (!stripe) {
    return (
      <Section
        title="Card payments are off"
        hint="Customers pay by your instructions, and you record each payment. To take cards, put your Stripe keys in the shop's .env file and start it again."
      />
    );
  }
  return stripe.publishableKey.startsWith('pk_test_') ? (
    <Section
      title="Card payments are in test mode"
      hint="Stripe's test cards mark orders as paid, and no money moves. Change to your live keys before you trade."
    />
  ) : (
    <Section
      title="Card payments are on"
      hint="Customers pay by card through Stripe, or by your instructions."
    />
  );
}

export function PaymentTab({ shop }: TabProps): ReactElement {
  const { currency, paymentInstructions } = shop;
  return (
    <SettingsForm shop={shop} values={{ currency, paymentInstructions }} toSettings={(values) => values}>
      <PaymentSection shop={shop} />
      <Cards shop={shop} />
    </SettingsForm>
  );
}
