import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { NewRefund, RefundQuote } from '@motorcycle-parts/shared/selling/refunds/refund-schemas';
import type { DataProvider } from 'react-admin';

export const refundMethods = {
  /** What the refund would come to. It changes nothing. */
  quoteRefund: (orderId: string, body: NewRefund) =>
    api<RefundQuote>(`/order/${orderId}/refunds/quote`, { method: 'POST', body }),
  refundOrder: (orderId: string, body: NewRefund, headers: Record<string, string>) =>
    api(`/order/${orderId}/refunds`, { method: 'POST', body, headers }),
};

export type RefundProvider = DataProvider & typeof refundMethods;
