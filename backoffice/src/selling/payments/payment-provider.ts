import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { newPaymentSchema } from '@motorcycle-parts/shared/selling/payments/payment-schemas';
import type { DataProvider } from 'react-admin';
import type { z } from 'zod';

export const paymentMethods = {
  recordPayment: (
    orderId: string,
    body: z.output<typeof newPaymentSchema>,
    headers: Record<string, string>,
  ) => api(`/order/${orderId}/payments`, { method: 'POST', body, headers }),
  checkWithStripe: (orderId: string) => api(`/order/${orderId}/payments/check`, { method: 'POST' }),
  resolveProblem: (orderId: string, problemId: string) =>
    api(`/order/${orderId}/problems/${problemId}/resolve`, { method: 'POST' }),
};

export type PaymentProvider = DataProvider & typeof paymentMethods;
