import { TENDER_LABELS, type Tender } from '@motorcycle-parts/shared/selling/payments/tenders';

const METHOD_LABELS = { offline: 'Cash or transfer', card: 'Card', account: 'To the account' };

/** How a payment or a refund was made, in words. */
export function paidBy({ method, tender }: { method: keyof typeof METHOD_LABELS; tender?: Tender }): string {
  return tender ? TENDER_LABELS[tender] : METHOD_LABELS[method];
}
