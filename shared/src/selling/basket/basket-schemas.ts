import { z } from 'zod';
import { equivalentSchema } from '../../catalogue/equivalents/equivalent-schemas.ts';
import { bikeSchema } from '../../catalogue/fitment/fitment-schemas.ts';
import { partSchema } from '../../catalogue/parts/part-schemas.ts';
import { refusalSchema } from '../../platform/api/answer-schemas.ts';
import { id, line, orNone } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { countryField } from '../../platform/places/place-schemas.ts';
import { couponField } from '../coupons/coupon-schemas.ts';
import { deliveryDaysSchema, deliveryProblemSchema } from '../delivery/delivery-schemas.ts';
import { wantedLinesSchema } from '../orders/new-order-schemas.ts';
import { taxTotalsSchema } from '../pricing/tax-totals.ts';

const quotedDeliverySchema = z.object({
  method: line(LIMITS.label).nullish().describe('Without one, the totals are as for collection'),
  address: z
    .object({
      country: z.literal('').or(countryField).default(''),
      region: line(LIMITS.label).default(''),
      postalCode: line(LIMITS.label)
        .optional()
        .describe('Tells Northern Ireland apart, for the reverse charge'),
    })
    .nullish()
    .describe('As much of it as is known. Only these fields count'),
});

export const basketSchema = z.object({
  lines: wantedLinesSchema,
  bike: bikeSchema.nullish().describe('Gives each part its `fit`'),
  coupon: couponField,
  delivery: quotedDeliverySchema.nullish(),
  userId: orNone(id)
    .optional()
    .describe('For those who enter orders: the customer to price it for. Null is the public'),
});

const FOR_NET = 'For a buyer who has chosen prices without tax, where prices include it';

const quotedLineSchema = z.object({
  partId: z.string(),
  quantity: z.number(),
  part: partSchema.nullable().describe('Null when it is no longer sold'),
  ready: z.number().describe('Units that are in stock'),
  waiting: z.number().describe('Units that have to come in first'),
  leadDays: z.number().nullish().describe('About how many days they wait, counted from payment'),
  shelfPrice: z.number().describe('Of one unit at this quantity, after any sale, break or trade price'),
  price: z.number().describe('What one unit is charged at. Abroad it can differ from the shelf price'),
  total: z.number().describe('Quantity times price'),
  withoutTax: z.object({ price: z.number(), total: z.number() }).optional().describe(FOR_NET),
  problem: refusalSchema.nullable().describe('Why checkout would refuse it'),
  equivalents: z
    .array(equivalentSchema)
    .optional()
    .describe('What can be ordered in place of a sold-out part'),
});

const deliverySchema = z.object({ id: z.string(), name: z.string(), price: z.number() });

const offerSchema = deliverySchema.extend({
  days: deliveryDaysSchema.nullable(),
  moreForFree: z.number().nullable().describe('How much more of goods makes it free'),
});

export const quoteSchema = z.object({
  lines: z.array(quotedLineSchema),
  currency: z.string(),
  totalPrice: z.number().describe('The goods, before the discount'),
  discount: z.number(),
  coupon: z.object({ code: z.string(), description: z.string() }).nullable(),
  couponProblem: refusalSchema.nullable().describe('Why the totals are without the coupon that was sent'),
  country: z
    .string()
    .nullable()
    .describe("What `deliveryOptions` are for: the address's, or else the usual one"),
  deliveryOptions: z.array(offerSchema).describe('Collection is last'),
  delivery: deliverySchema
    .nullable()
    .describe('What the totals are for. If null, they are as for collection'),
  deliveryProblem: deliveryProblemSchema.nullable(),
  tax: z.number(),
  taxes: taxTotalsSchema,
  taxIncluded: z.boolean(),
  reverseCharge: z
    .boolean()
    .optional()
    .describe('Present, and true, if the buyer owes the tax in her own country'),
  withoutTax: z
    .object({ totalPrice: z.number(), discount: z.number(), delivery: z.number() })
    .optional()
    .describe(`${FOR_NET}. With \`tax\` they make \`grandTotal\``),
  grandTotal: z.number(),
});

export type Basket = z.output<typeof basketSchema>;
export type Quote = z.output<typeof quoteSchema>;
