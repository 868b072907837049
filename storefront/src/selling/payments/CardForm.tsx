import { Elements, PaymentElement, useElements, useStripe } from '@stripe/react-stripe-js';
import type { Appearance, Stripe, StripeError } from '@stripe/stripe-js';
import { type ReactElement, type SubmitEvent, useState } from 'react';
import { Button } from '../../platform/ui/Button.tsx';
import { ErrorText } from '../../platform/ui/Field.tsx';
import { Icon } from '../../platform/ui/Icon.tsx';
import type { Confirm } from './use-card-payment.ts';

// The package's main entry would fetch Stripe.js merely by being imported.
export { loadStripe } from '@stripe/stripe-js/pure';

const APPEARANCE: Appearance = {
  variables: { colorPrimary: '#16191d', colorText: '#16191d', colorDanger: '#b91c1c', borderRadius: '4px' },
  rules: { '.Input': { borderColor: '#8a929c', boxShadow: 'none' }, '.Label': { fontWeight: '600' } },
};

const NO_ANSWER: StripeError = { type: 'api_connection_error' };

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
    const confirmParams = { return_url: location.origin + location.pathname };
    await onPay(() =>
      stripe.confirmPayment({ elements, confirmParams, redirect: 'if_required' }).then(
        ({ error }) => error,
        () => NO_ANSWER,
      ),
    );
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
