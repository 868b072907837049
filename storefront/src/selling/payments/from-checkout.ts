/** What the checkout tells the payment page that follows it. */
export interface FromCheckout {
  /** She chose not to pay by card. */
  otherWay?: boolean;
  /** Why her card was not charged. */
  failure?: string;
}

const KEY = 'fromCheckout';

export function tellPaymentPage(orderId: string, news: FromCheckout): void {
  sessionStorage.setItem(KEY, JSON.stringify({ [orderId]: news }));
}

export function fromCheckout(orderId: string): FromCheckout | undefined {
  return JSON.parse(sessionStorage.getItem(KEY) ?? '{}')[orderId];
}
