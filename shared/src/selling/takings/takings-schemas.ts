import { z } from 'zod';
import { calendarDay } from '../../platform/calendar/period-schemas.ts';
import { TENDER_LABELS } from '../payments/tenders.ts';

export const TAKINGS_METHODS = {
  ...TENDER_LABELS,
  card: 'Card online',
  unspecified: 'Not specified',
} as const;

export type TakingsMethod = keyof typeof TAKINGS_METHODS;

const method = z.enum(Object.keys(TAKINGS_METHODS) as TakingsMethod[]);

export const takingsQuerySchema = z.object({
  day: calendarDay
    .refine((day) => day >= '2000' && day < '3000', 'must be in the years 2000 to 2999')
    .optional()
    .describe("In the shop's time zone. By default, today"),
});

const sumsSchema = z.object({
  sales: z.number().describe('Payments for orders'),
  accounts: z.number().describe('Payments to accounts, less what was paid back or reversed'),
  refunds: z.number().describe('Negative'),
  total: z.number(),
});

const entrySchema = z.object({
  at: z.string().describe('When it was recorded'),
  kind: z.enum(['sales', 'accounts', 'refunds']),
  method,
  amount: z.number(),
  name: z.string().describe("The customer's"),
  order: z.object({ _id: z.string(), number: z.number() }).nullable(),
});

export const takingsSchema = z.object({
  day: z.string(),
  currency: z.string(),
  methods: z.array(sumsSchema.extend({ method })),
  ...sumsSchema.shape,
  onAccount: z
    .object({ invoiced: z.number(), credited: z.number().describe('Negative') })
    .describe('Sold and credited on account. No money moved, so it is in none of the other figures'),
  entries: z.array(entrySchema).describe('Oldest first'),
  moreEntries: z.number().describe('How many are in the sums, and left out of `entries`'),
});

export type Takings = z.output<typeof takingsSchema>;
export type TakingsSums = z.output<typeof sumsSchema>;
