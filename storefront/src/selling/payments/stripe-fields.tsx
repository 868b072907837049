import { PaymentElement } from '@stripe/react-stripe-js';
import type { Appearance, Stripe, StripeElements, StripeError } from '@stripe/stripe-js';
import type { ReactElement } from 'react';

export const APPEARANCE: Appearance = {
  variables: { colorPrimary: '#16191d', colorText: '#16191d', colorDanger: '#b91c1c', borderRadius: '4px' },
  rules: { '.Input': { borderColor: '#8a929c', boxShadow: 'none' }, '.Label': { fontWeight: '600' } },
};

export function StripeFields(events: { onReady: () => void; onLoadError: () => void }): ReactElement {
  // Link would need hosts that the content security policy does not allow.
  return <PaymentElement options={{ wallets: { link: 'never' } }} {...events} />;
}

/** Hands the card to Stripe, and gives its error, if any. A bank that takes the customer away sends her back here. */
export function confirmCard(
  stripe: Stripe,
  payment: { elements: StripeElements; clientSecret?: string },
): Promise<StripeError | undefined> {
  const confirmParams = { return_url: location.origin + location.pathname };
  return stripe.confirmPayment({ ...payment, confirmParams, redirect: 'if_required' }).then(
    ({ error }) => error,
    () => ({ type: 'api_connection_error' }),
  );
}
