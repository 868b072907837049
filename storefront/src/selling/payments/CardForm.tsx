import { Elements, useElements, useStripe } from '@stripe/react-stripe-js';
import type { Stripe } from '@stripe/stripe-js';
import { type ReactElement, type SubmitEvent, useState } from 'react';
import { Button } from '../../platform/ui/Button.tsx';
import { ErrorText } from '../../platform/ui/Field.tsx';
import { Icon } from '../../platform/ui/Icon.tsx';
import { APPEARANCE, confirmCard, StripeFields } from './stripe-fields.tsx';
import type { Confirm } from './use-card-payment.ts';

interface FieldsProps {
  total: string;
  failure: string | undefined;
  /** True from the press of Pay until Stripe.js answers. */
  busy: boolean;
  onPay: (confirm: Confirm) => Promise<void>;
  onLoadError: () => void;
}

function Fields({ total, failure, busy, onPay, onLoadError }: FieldsProps): ReactElement {
  const stripe = useStripe();
  const elements = useElements();
  const [ready, setReady] = useState(false);

  async function pay(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!stripe || !elements || busy) return;
    await onPay(() => confirmCard(stripe, { elements }));
  }

  return (
    <form onSubmit={pay} className="grid gap-4">
      <StripeFields onReady={() => setReady(true)} onLoadError={onLoadError} />
      <ErrorText>{failure}</ErrorText>
      <Button type="submit" disabled={!ready} loading={busy}>
        <Icon name="lock-outline" />
        Pay {total}
      </Button>
      <p className="text-center text-sm text-steel-700">
        Your card details go straight to Stripe. We never see them.
      </p>
    </form>
  );
}

type Props = FieldsProps & { stripe: Stripe | null; clientSecret: string };

export function CardForm({ stripe, clientSecret, ...fields }: Props): ReactElement {
  return (
    <Elements stripe={stripe} options={{ clientSecret, appearance: APPEARANCE, locale: 'en' }}>
      <Fields {...fields} />
    </Elements>
  );
}
