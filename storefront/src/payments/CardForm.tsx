import { Elements, PaymentElement, useElements, useStripe } from '@stripe/react-stripe-js';
import type { Appearance, Stripe, StripeError } from '@stripe/stripe-js';
import { type ReactElement, type SubmitEvent, useState } from 'react';
import { Button } from '../ui/Button.tsx';
import { ErrorText } from '../ui/Field.tsx';
import { Icon } from '../ui/Icon.tsx';

// The package's main entry would fetch Stripe.js merely by being imported.
export { loadStripe } from '@stripe/stripe-js/pure';

const APPEARANCE: Appearance = {
  variables: { colorPrimary: '#16191d', colorText: '#16191d', colorDanger: '#b91c1c', borderRadius: '4px' },
  rules: { '.Input': { borderColor: '#8a929c', boxShadow: 'none' }, '.Label': { fontWeight: '600' } },
};

const NO_ANSWER: StripeError = {
  type: 'api_connection_error',
  message: 'The card payment service did not answer. Please try again: you cannot be charged twice.',
};

interface FieldsProps {
  total: string;
  failure: string | undefined;
  onSubmit: () => void;
  onAnswer: (error: StripeError | undefined) => Promise<void>;
  onLoadError: () => void;
}

function Fields({ total, failure, onSubmit, onAnswer, onLoadError }: FieldsProps): ReactElement {
  const stripe = useStripe();
  const elements = useElements();
  const [ready, setReady] = useState(false);
  const [busy, setBusy] = useState(false);

  async function pay(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!stripe || !elements || busy) return;
    setBusy(true);
    onSubmit();
    const confirmParams = { return_url: location.origin + location.pathname };
    const { error } = await stripe
      .confirmPayment({ elements, confirmParams, redirect: 'if_required' })
      .catch(() => ({ error: NO_ANSWER }));
    await onAnswer(error);
    setBusy(false);
  }

  return (
    <form onSubmit={pay} className="grid gap-4">
      <PaymentElement
        // Link would need hosts that the content security policy does not allow.
        options={{ wallets: { link: 'never' } }}
        onReady={() => setReady(true)}
        onLoadError={onLoadError}
      />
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
