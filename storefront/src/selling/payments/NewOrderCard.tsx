import { toMinor } from '@motorcycle-parts/shared/platform/money/money';
import { toStripeAmount } from '@motorcycle-parts/shared/selling/payments/stripe-units';
import { Elements, useElements, useStripe } from '@stripe/react-stripe-js';
import type { Stripe } from '@stripe/stripe-js';
import { type ReactElement, type Ref, useImperativeHandle, useState } from 'react';
import type { EnteredCard } from './pay-new-order.ts';
import { APPEARANCE, confirmCard, StripeFields } from './stripe-fields.tsx';

interface FieldsProps {
  /** It is given the card once the fields are ready. */
  card: Ref<EnteredCard | null>;
  onLoadError: () => void;
}

function Fields({ card, onLoadError }: FieldsProps): ReactElement {
  const stripe = useStripe();
  const elements = useElements();
  const [ready, setReady] = useState(false);
  useImperativeHandle<EnteredCard | null, EnteredCard | null>(
    card,
    () =>
      ready && stripe && elements
        ? {
            check: async () => !(await elements.submit()).error,
            confirm: (clientSecret) => confirmCard(stripe, { elements, clientSecret }),
          }
        : null,
    [ready, stripe, elements],
  );
  return <StripeFields onReady={() => setReady(true)} onLoadError={onLoadError} />;
}

type Props = FieldsProps & { stripe: Stripe | null; total: number; currency: string };

/** Card fields for an order that does not exist yet. The total is for a wallet to show: the server decides the charge. */
export function NewOrderCard({ stripe, total, currency, ...fields }: Props): ReactElement {
  const payment = {
    mode: 'payment',
    amount: toStripeAmount(toMinor(total, currency), currency),
    currency: currency.toLowerCase(),
  } as const;
  return (
    <Elements
      stripe={stripe}
      options={{ ...payment, allowedPaymentMethodTypes: ['card'], appearance: APPEARANCE, locale: 'en' }}
    >
      <Fields {...fields} />
    </Elements>
  );
}
