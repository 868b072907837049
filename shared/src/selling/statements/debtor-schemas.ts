import { z } from 'zod';
import { bulkReportSchema, previewField, selectedIds } from '../../platform/api/bulk-schemas.ts';
import { line } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { agesSchema, mailKindField } from './statement-schemas.ts';

export const debtorSchema = z.object({
  _id: z.string().describe("The user's"),
  name: z.string(),
  company: z.string(),
  email: z.string(),
  balance: z.number().describe('Below 0 the customer is in credit'),
  overdue: z.number(),
  ages: agesSchema,
  daysOverdue: z.number().describe('Of the invoice that has been overdue for longest'),
  creditLimit: z.number(),
  trade: z.boolean().describe('False once her trade terms have ended'),
  stopped: z.boolean(),
  remindedOn: z.string().nullable(),
});

export const debtorFilterSchema = z
  .strictObject({ q: line(LIMITS.search), standing: z.enum(['overdue', 'credit']) })
  .partial();

export const DEBTOR_SORTS = [
  'name',
  'balance',
  'overdue',
  'daysOverdue',
  'remindedOn',
  'ages.notDue',
  'ages.upTo30',
  'ages.upTo60',
  'ages.upTo90',
  'ages.over90',
] as const;

export const debtorTotalsSchema = z.object({
  accounts: z.number(),
  overdueAccounts: z.number(),
  creditAccounts: z.number(),
  owed: z.number().describe('The balances above 0'),
  overdue: z.number(),
  ages: agesSchema,
  credit: z.number().describe('What the other customers are in credit'),
});

export const debtorMailSchema = z.object({
  kind: mailKindField,
  filter: debtorFilterSchema.extend({ id: selectedIds }),
  preview: previewField,
});

export const debtorMailReportSchema = bulkReportSchema.extend({
  debtors: z.array(debtorSchema).describe('Those who are mailed'),
});

export type Debtor = z.output<typeof debtorSchema>;
export type DebtorFilter = z.output<typeof debtorFilterSchema>;
export type DebtorTotals = z.output<typeof debtorTotalsSchema>;
export type DebtorMail = z.output<typeof debtorMailSchema>;
export type DebtorMailReport = z.output<typeof debtorMailReportSchema>;
