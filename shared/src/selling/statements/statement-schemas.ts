import { z } from 'zod';
import { LIMITS } from '../../platform/api/limits.ts';
import { calendarDay } from '../../platform/calendar/period-schemas.ts';
import { tenderField } from '../payments/tenders.ts';

export const agesSchema = z
  .object({
    notDue: z.number(),
    upTo30: z.number(),
    upTo60: z.number(),
    upTo90: z.number(),
    over90: z.number(),
  })
  .describe(
    'What is owed, by the days since it fell due. An invoice is overdue from the day after its due date',
  );

const documentFields = {
  number: z.string(),
  orderId: z.string(),
  orderNumber: z.number(),
};

const openInvoiceSchema = z.object({
  ...documentFields,
  reference: z.string().describe("The customer's own"),
  date: z.string(),
  dueOn: z.string(),
  daysOverdue: z.number(),
  total: z.number(),
  open: z.number().describe('What credit notes and payments have left of it'),
});

const entryFields = {
  date: z.string(),
  reference: z.string(),
  amount: z.number().describe('What it adds to the balance, so a payment and a credit note are negative'),
  balance: z.number().describe('After this entry'),
};

const entrySchema = z.union([
  z.object({ kind: z.enum(['invoice', 'credit_note']), ...documentFields, ...entryFields }),
  z.object({
    kind: z.enum(['payment', 'payback', 'reversal']),
    paymentId: z.string(),
    tender: tenderField,
    reversed: z.boolean(),
    ...entryFields,
  }),
]);

export const statementSchema = z.object({
  userId: z.string(),
  name: z.string(),
  email: z.string(),
  company: z.string(),
  currency: z.string(),
  date: z
    .string()
    .describe("Today, as YYYY-MM-DD in the shop's time zone. Only the entries are those of the period"),
  balance: z.number().describe('Invoices less credit notes and payments. Below 0 the customer is in credit'),
  overdue: z.number(),
  ages: agesSchema,
  creditLimit: z.number(),
  onOrder: z.number().describe('What open orders on account have yet to be invoiced for'),
  available: z.number().describe('What the limit leaves for more orders'),
  termsDays: z.number(),
  stopped: z.boolean(),
  open: z
    .array(openInvoiceSchema)
    .describe(`The oldest ${LIMITS.statementRows}, in the order in which payments settle them`),
  openCount: z.number(),
  openTotal: z.number(),
  from: z.string(),
  to: z.string(),
  opening: z.number().describe('The balance before the first of `entries`'),
  entries: z.array(entrySchema).describe(`The period's last ${LIMITS.statementRows}, the oldest first`),
  leftOut: z.number().describe('How many more entries the period has. They are counted in `opening`'),
  closing: z.number(),
  howToPay: z.string(),
  remindedOn: z.string().nullable(),
});

export const statementPeriodSchema = z
  .object({
    from: calendarDay.optional().describe('By default the first day of the month before that of `to`'),
    to: calendarDay.optional().describe('By default today'),
  })
  .refine(({ from, to }) => !from || !to || from <= to, { path: ['to'], message: 'must not be before from' });

export const mailKindField = z
  .enum(['statement', 'reminder'])
  .describe('A reminder needs something to be overdue');

export const statementMailSchema = statementPeriodSchema.safeExtend({ kind: mailKindField });

export type Ages = z.output<typeof agesSchema>;
export type Statement = z.output<typeof statementSchema>;
export type OpenInvoice = z.output<typeof openInvoiceSchema>;
export type StatementEntry = z.output<typeof entrySchema>;
export type StatementPeriod = z.output<typeof statementPeriodSchema>;
export type StatementMail = z.output<typeof statementMailSchema>;
