import { z } from 'zod';
import { wholeNumber } from '../../platform/api/fields.ts';

export const overviewSchema = z.object({
  toPack: z.number(),
  awaitingPayment: z.number(),
  paymentProblems: z.number().describe('Orders with an unresolved problem'),
  cardProblem: z.string().nullable().describe("What to mend, while Stripe refuses the shop's key"),
  overdueAccounts: z.number().describe('Trade accounts with an invoice that is past its due date'),
  lowStock: z.number(),
  enquiries: z.number().describe('Those that wait for an answer'),
  mailProblems: z.number(),
  mailFolder: z.string().nullable().describe('Where mail goes while there is no mail server'),
  webhookProblems: z.number().describe('Endpoints that have failed for an hour, or have answered 410'),
  backupFailed: z.boolean().describe('Whether the last try at the daily backup failed'),
  orders: z.number().describe('Every order ever placed, which "start trading" can remove'),
  payments: z.number().describe('How many of those were paid'),
});

export const salesQuerySchema = z.object({ days: wholeNumber(1, 366).default(30) });

export const salesSchema = z.object({
  currency: z.string(),
  total: z.number().describe('Invoices less credit notes, with tax'),
  orders: z.number(),
  days: z.array(z.object({ date: z.string(), total: z.number(), orders: z.number() })),
});

export const endPracticeSchema = z.object({
  removeOrders: wholeNumber(0, 1e9).describe(
    'To remove the practice orders, the number of them, as the overview gives it',
  ),
});

export const startTradingSchema = endPracticeSchema.partial();

export type Overview = z.output<typeof overviewSchema>;
export type Sales = z.output<typeof salesSchema>;
