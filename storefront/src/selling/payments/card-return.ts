/** Stripe adds the payment's secret to the address when a bank sends the customer back. */
export function dropSecretFromAddress(): void {
  const url = new URL(location.href);
  if (!url.searchParams.has('payment_intent_client_secret')) return;
  url.searchParams.delete('payment_intent_client_secret');
  url.searchParams.delete('payment_intent');
  history.replaceState(history.state, '', url);
}

/** What the address says of the bank's answer. It decides what is shown first, never whether the order is paid. */
export function bankReturn(): 'failed' | 'sent' | null {
  const status = new URLSearchParams(location.search).get('redirect_status');
  if (status === null) return null;
  return status === 'failed' ? 'failed' : 'sent';
}

export function forgetBankReturn(): void {
  if (bankReturn()) history.replaceState(history.state, '', location.pathname);
}
