import { z } from 'zod';
import { amount, line } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { PROBLEM_LABELS, type ProblemKind } from './problem-labels.ts';
import { tenderField } from './tenders.ts';

const due = amount(LIMITS.total).optional().describe('If given, it must be what is due');

const offlinePaymentSchema = z.object({
  method: z.literal('offline'),
  tender: tenderField.optional().describe("For the day's takings"),
  amount: due,
  reference: line(LIMITS.label).optional(),
});

export const newPaymentSchema = z.discriminatedUnion(
  'method',
  [offlinePaymentSchema, z.object({ method: z.literal('card'), amount: due })],
  'must be offline or card',
);

export const paymentSchema = z.object({
  method: z.enum(['offline', 'card']),
  tender: tenderField.optional().describe('How an `offline` payment was made, if that was said'),
  tendered: z.number().optional().describe('The cash that was handed over. The change is this less `amount`'),
  amount: z.number(),
  reference: z.string(),
  at: z.string(),
});

export const cardPaymentSchema = z.object({
  status: z.enum(['payable', 'processing', 'paid']),
  clientSecret: z.string().nullable().describe('For the card fields, while it is payable'),
  amount: z.number(),
  currency: z.string(),
});

export const problemSchema = z.object({
  _id: z.string(),
  kind: z.enum(Object.keys(PROBLEM_LABELS) as ProblemKind[]),
  message: z.string(),
  at: z.string(),
  resolved: z.boolean(),
});

export type OfflinePayment = z.output<typeof offlinePaymentSchema>;
export type CardPayment = z.output<typeof cardPaymentSchema>;
export type Problem = z.output<typeof problemSchema>;
