import { z } from 'zod';
import { amount, line } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { calendarDay } from '../../platform/calendar/period-schemas.ts';
import { tenderField } from '../payments/tenders.ts';

export const accountPaymentSchema = z.object({
  amount: amount(LIMITS.total).refine((value) => value > 0, 'must be more than 0'),
  reference: line(LIMITS.label).default('').describe("Shown on the customer's statement"),
  tender: tenderField.default('transfer'),
  day: calendarDay
    .optional()
    .describe(`When the money moved: today, or up to ${LIMITS.paymentDaysBack} days ago`),
});

export type AccountPayment = z.output<typeof accountPaymentSchema>;
