import { z } from 'zod';
import { emailField } from '../../people/users/user-schemas.ts';
import { amount, id, line, paragraphs, pasted, wholeNumber } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { extrasSchema, saleLinesSchema } from '../counter/sale-lines.ts';
import { addressSchema, deliveryChoiceSchema } from '../delivery/delivery-schemas.ts';
import { referenceField } from '../orders/new-order-schemas.ts';
import { taxTotalsSchema } from '../pricing/tax-totals.ts';

// A sales quote is an offer that the team has made and the shop keeps. A `Quote` is only the price of a basket.

const SALES_QUOTE_STATES = ['open', 'expired', 'ordered', 'withdrawn', 'replaced'] as const;
export const SALES_QUOTE_SORTS = ['createdAt', 'lastDay', 'grandTotal'] as const;

export const newSalesQuoteSchema = z.object({
  custName: line(LIMITS.name).default('').describe("Required unless the account's is meant"),
  email: emailField.optional().describe('Where it is mailed. By default, to its account'),
  phone: pasted(line(LIMITS.phone)).default(''),
  userId: id.optional().describe('The account that it is for, whose prices apply'),
  lines: saleLinesSchema.default([]),
  extras: extrasSchema.default([]),
  delivery: deliveryChoiceSchema.optional().describe('By default it is collected'),
  note: paragraphs(LIMITS.comment).default('').describe('The customer reads it'),
  lastDay: z.iso.date('must be a date').optional().describe('By default `quoteDays` from today'),
  grandTotal: amount(LIMITS.total).optional().describe('If given, it must be what the quote comes to'),
  replacesId: id.optional().describe('An earlier quote, which can then no longer be ordered'),
  enquiryId: id
    .optional()
    .describe('The enquiry that it answers. A replacement keeps that of the earlier quote instead'),
  mail: z.boolean().default(false).describe('Whether to mail it at once'),
});

export const salesQuoteMailSchema = z.object({
  email: emailField
    .optional()
    .describe('Another address. If the quote has no account, the earlier link then stops working'),
});

export const salesQuoteOrderSchema = z.object({
  payment: z
    .enum(['account', 'pay'])
    .optional()
    .describe('With `pay` the order awaits payment. By default it goes on account if that has room'),
  reference: referenceField.default(''),
  waiting: z
    .array(wholeNumber(0, LIMITS.quantity))
    .max(LIMITS.orderLines)
    .default([])
    .describe("Each line's `waiting`, as it was shown. If more would wait, the answer is 409 `more_waiting`"),
});

export const salesQuoteFilterSchema = z
  .strictObject({
    q: line(LIMITS.search).describe('Number, name, company, e-mail address, phone, part or SKU'),
    state: z.enum(SALES_QUOTE_STATES),
    userId: id,
  })
  .partial();

export const salesQuoteSummarySchema = z.object({
  _id: z.string(),
  number: z.string(),
  state: z.enum(SALES_QUOTE_STATES),
  userId: z.string().nullable(),
  custName: z.string(),
  company: z.string(),
  email: z.string(),
  partsName: z.string().describe("The lines' names, joined"),
  currency: z.string(),
  grandTotal: z.number(),
  lastDay: z.string().describe("YYYY-MM-DD, in the shop's time zone"),
  order: z.object({ _id: z.string(), number: z.number() }).nullable(),
  mailedAt: z.string().nullable(),
  createdAt: z.string(),
});

const lineSchema = z.object({
  _id: z.string(),
  partId: z.string().describe('Empty for free text'),
  name: z.string(),
  sku: z.string(),
  img: z.string(),
  quantity: z.number(),
  price: z.number(),
  total: z.number().describe('Quantity times price, to within rounding where tax has been left off'),
  net: z.number(),
  taxRate: z.number().describe('Percent'),
  taxClass: z.string(),
  waiting: z.number().describe('While the quote is open: the units that would have to come in first'),
  leadDays: z.number().optional(),
  ownPrice: z
    .object({ price: z.number(), reason: z.string() })
    .optional()
    .describe('For the team: the price that it set, before any change of tax abroad'),
});

const otherQuote = z.object({ _id: z.string(), number: z.string() }).nullable();

export const salesQuoteSchema = salesQuoteSummarySchema.extend({
  phone: z.string(),
  note: z.string(),
  lines: z.array(lineSchema),
  delivery: z.object({
    method: z.string(),
    name: z.string(),
    price: z.number(),
    address: addressSchema.nullable(),
  }),
  totalPrice: z.number().describe('The lines, without delivery'),
  taxes: taxTotalsSchema,
  taxIncluded: z.boolean().describe('False also for a customer who has chosen prices without tax'),
  reverseCharge: z.boolean().describe('No tax is charged, because the buyer owes it in her own country'),
  obstacle: z
    .object({ code: z.string(), message: z.string() })
    .nullable()
    .describe('Why an open quote cannot be ordered at this moment'),
  fitsAccount: z.boolean().describe('Whether it is open and her account has room for it'),
  replaces: otherQuote,
  replacedBy: otherQuote,
  madeBy: z.string().optional().describe('For the team'),
  enquiryId: z.string().optional().describe('For the team: the enquiry that it was made for'),
  link: z.string().optional().describe('For the team: the address that its mail leads to'),
});

export type NewSalesQuote = z.output<typeof newSalesQuoteSchema>;
export type SalesQuoteOrder = z.output<typeof salesQuoteOrderSchema>;
export type SalesQuoteFilter = z.output<typeof salesQuoteFilterSchema>;
export type SalesQuoteSummary = z.output<typeof salesQuoteSummarySchema>;
export type SalesQuoteState = SalesQuoteSummary['state'];
export type SalesQuoteLine = z.output<typeof lineSchema>;
export type SalesQuote = z.output<typeof salesQuoteSchema>;
