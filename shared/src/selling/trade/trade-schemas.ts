import { z } from 'zod';
import { tradeTermsSchema, userSchema } from '../../people/users/user-schemas.ts';
import {
  amount,
  id,
  line,
  orNone,
  paragraphs,
  pasted,
  required,
  wholeNumber,
} from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { addressSchema } from '../delivery/delivery-schemas.ts';

const vatNumber = pasted(line(LIMITS.vatNumber));

export const termsChangeSchema = z
  .object({
    priceGroupId: orNone(id),
    creditLimit: amount(LIMITS.total).describe('With tax. With 0 she does not pay on account'),
    termsDays: wholeNumber(0, LIMITS.termsDays),
    stopped: z.boolean().describe('Sent alone, it makes nobody a trade customer'),
    company: line(LIMITS.name),
    vatNumber,
    vatChecked: z.boolean().describe('A changed `vatNumber` is unchecked, unless the same call checks it'),
    billingAddress: addressSchema.nullable().describe('For her orders that give none'),
  })
  .partial();

export const newApplicationSchema = z.object({
  company: required(line(LIMITS.name)),
  phone: required(pasted(line(LIMITS.phone))),
  vatNumber: vatNumber.default(''),
  billingAddress: addressSchema.optional(),
  message: paragraphs(LIMITS.note).default(''),
});

export const applicationDeclineSchema = z.object({
  reason: paragraphs(LIMITS.note).default('').describe('The applicant sees it'),
});

const applicationSchema = z.object({
  status: z.enum(['pending', 'approved', 'declined']),
  company: z.string(),
  phone: z.string(),
  vatNumber: z.string(),
  billingAddress: addressSchema.nullable(),
  message: z.string(),
  reason: z.string().describe('Why it was declined'),
  createdAt: z.string(),
});

/** Where someone stands with the shop's trade side. She and the team see the same. */
export const standingSchema = z.object({
  trade: tradeTermsSchema.optional().describe('Set on a trade customer'),
  application: applicationSchema.nullable().describe('Her latest'),
  hasAccount: z.boolean().describe('She is a trade customer, or has had an order or a payment on account'),
  stopped: z.boolean().describe('A stop outlasts the end of her terms'),
  credit: z.object({
    balance: z.number().describe('Invoices less credit notes and payments. Below 0 she is in credit'),
    onOrder: z.number().describe('What her open orders on account have yet to be invoiced for'),
    available: z.number().describe('What her limit leaves for more orders'),
  }),
  currency: z.string(),
  billingAddress: addressSchema.nullable().describe('Where a trade customer is invoiced'),
  phone: z.string(),
});

export const tradeAccountSchema = userSchema.extend({
  ...standingSchema.shape,
  priceGroup: z.string().nullable().describe('Its name, which she does not see'),
});

export const tradeAccountFilterSchema = z
  .strictObject({ q: line(LIMITS.search), stage: z.enum(['applied', 'trading', 'stopped']) })
  .partial();

export type TermsChange = z.output<typeof termsChangeSchema>;
export type NewApplication = z.output<typeof newApplicationSchema>;
export type Application = z.output<typeof applicationSchema>;
export type Standing = z.output<typeof standingSchema>;
export type TradeAccount = z.output<typeof tradeAccountSchema>;
export type TradeAccountFilter = z.output<typeof tradeAccountFilterSchema>;
