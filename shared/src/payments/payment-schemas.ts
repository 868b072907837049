import { z } from 'zod';
import { amount, line } from '../api/fields.ts';
import { LIMITS } from '../api/limits.ts';

export const offlinePaymentSchema = z.object({
  method: z.literal('offline'),
  amount: amount(LIMITS.total).optional().describe('If given, it must be what is due'),
  reference: line(LIMITS.label).optional(),
});

export type OfflinePayment = z.output<typeof offlinePaymentSchema>;
