import { z } from 'zod';
import { dayOrInstant } from '../../catalogue/prices/price-schemas.ts';
import {
  amount,
  id,
  line,
  orNone,
  pasted,
  percentage,
  required,
  wholeNumber,
} from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';

/** The code as a buyer types it. */
export const couponField = pasted(line(LIMITS.label)).nullish().describe("A coupon's code");

const percent = percentage('above 0 and up to 100', (number) => number.gt(0).max(100));
const uses = orNone(wholeNumber(1, LIMITS.couponUses));

const couponFields = z.object({
  code: required(pasted(line(LIMITS.couponCode))).describe('Compared without case, accents or spaces'),
  percent: orNone(percent),
  amount: orNone(amount(LIMITS.total).refine((value) => value > 0, 'must be more than 0')),
  freeDelivery: z.boolean(),
  minimum: orNone(amount(LIMITS.total)).describe('What all the goods must come to, before the coupon'),
  uses: uses.describe('The most orders that may use it'),
  usesEach: uses.describe('The most orders with one e-mail address'),
  from: dayOrInstant.describe("The first day in the shop's time zone, or an instant"),
  until: dayOrInstant.describe('The last day or instant'),
  categoryIds: z.array(id).max(LIMITS.couponScope).describe('Limits it to these, with the levels below'),
  brands: z
    .array(required(line(LIMITS.label)))
    .max(LIMITS.couponScope)
    .describe('Limits it to these. With categories too, a part must match both'),
  active: z.boolean(),
});

export const couponChangesSchema = couponFields.partial();

export const newCouponSchema = couponChangesSchema.required({ code: true });

const COUPON_STATUSES = ['usable', 'off', 'not_yet', 'expired', 'used_up'] as const;

export const couponSchema = couponFields.extend({
  _id: z.string(),
  description: z.string(),
  status: z.enum(COUPON_STATUSES),
  categories: z
    .array(z.string())
    .describe('The path of each of `categoryIds`. Empty for one that was deleted'),
  used: z.number().describe('The orders with it that are not cancelled'),
  discountGiven: z.number().describe('What came off the goods of those orders'),
  createdAt: z.string(),
});

export const couponFilterSchema = z.strictObject({ q: line(LIMITS.search) }).partial();

export const COUPON_SORTS = ['createdAt', 'code'] as const;

export type Coupon = z.output<typeof couponSchema>;
export type CouponChanges = z.output<typeof couponChangesSchema>;
export type CouponStatus = (typeof COUPON_STATUSES)[number];
