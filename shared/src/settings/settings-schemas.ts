import { z } from 'zod';
import {
  amount,
  line,
  numeric,
  optionalWebAddress,
  paragraphs,
  pasted,
  required,
  wholeNumber,
} from '../api/fields.ts';
import { LIMITS } from '../api/limits.ts';
import { COLLECTION } from '../delivery/collection.ts';
import { countryField } from '../delivery/delivery-schemas.ts';
import { sameSpelling } from '../delivery/same-spelling.ts';
import { CURRENCIES } from '../money/currencies.ts';
import { isEmail } from '../users/email.ts';
import { firebaseInfoSchema } from '../users/user-schemas.ts';

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

const figureSchema = z.object({
  label: required(line(LIMITS.figureLabel)),
  value: required(line(LIMITS.figureValue)),
  trend: z.enum(['none', 'up', 'down']),
  change: line(LIMITS.figureLabel),
});

export const sellerSchema = z.object({
  name: line(LIMITS.name).describe('The legal name'),
  address: paragraphs(LIMITS.note),
  country: z.union([z.literal(''), countryField], 'must be a two-letter country code, such as NL'),
  region: line(LIMITS.label),
  taxNumber: pasted(line(LIMITS.label)),
  email: pasted(line(LIMITS.email)).refine(
    (email) => !email || isEmail(email),
    'must be a valid e-mail address',
  ),
  phone: pasted(line(LIMITS.phone)),
});

const RATE = 'must be a percentage from 0 to 100, with at most 3 decimals';
const taxRateSchema = z.object({
  country: countryField,
  region: line(LIMITS.label).default(''),
  rate: numeric(
    z
      .number(RATE)
      .min(0, RATE)
      .max(100, RATE)
      .refine((rate) => Number(rate.toFixed(3)) === rate, RATE),
  ),
});

const deliveryMethodSchema = z.object({
  id: required(line(LIMITS.label)).refine((id) => id !== COLLECTION.id, 'is reserved'),
  name: required(line(LIMITS.label)),
  countries: z.array(countryField).min(1).max(250),
  price: amount(LIMITS.price),
  freeAbove: amount(LIMITS.total).nullable().default(null).describe('Free once the goods reach this'),
  trackingUrl: optionalWebAddress.default('').describe('`{number}` stands for the tracking number'),
});

const settingsSchema = z.object({
  currency: z.enum(CURRENCIES),
  timeZone: line(LIMITS.label).refine(isTimeZone, 'must be a time zone, such as Europe/Amsterdam'),
  quantityLimits: z.enum(['strict', 'inclusive']),
  unpaidOrderDays: wholeNumber(1, LIMITS.unpaidOrderDays),
  lowStock: wholeNumber(0, LIMITS.quantity).describe('A part with this many or fewer available is low'),
  paymentInstructions: required(paragraphs(LIMITS.instructions)),
  seller: sellerSchema,
  pricesIncludeTax: z.boolean(),
  taxRates: z
    .array(taxRateSchema)
    .max(LIMITS.taxRates, { abort: true })
    .refine(
      (rates) =>
        rates.every(
          (rate, index) =>
            index ===
            rates.findIndex(
              (each) => each.country === rate.country && sameSpelling(each.region, rate.region),
            ),
        ),
      'must have one rate for each country or region',
    ),
  deliveryMethods: z
    .array(deliveryMethodSchema)
    .max(LIMITS.deliveryMethods)
    .refine(
      (methods) => new Set(methods.map(({ id }) => id)).size === methods.length,
      'must have different ids',
    ),
  figures: z.array(figureSchema).length(3),
  socialLinks: z.object({
    facebook: optionalWebAddress,
    instagram: optionalWebAddress,
    youtube: optionalWebAddress,
  }),
});

export const settingsChangesSchema = settingsSchema.partial();

/** The owner's settings, and facts about the shop that pages need with them. */
export const shopInfoSchema = settingsSchema.extend({
  chosen: z.array(z.string()).describe('The settings that the owner has saved at least once'),
  currencyLocked: z.boolean(),
  hasSamples: z.boolean(),
  trading: z.boolean().describe('Whether the owner has pressed "start trading"'),
  firebase: firebaseInfoSchema.nullable().describe('Null while the shop has built-in accounts'),
  sendsMail: z.boolean().describe('False while mail only goes to files'),
  stripe: z.object({ publishableKey: z.string() }).nullable(),
});

export const savedSettingsSchema = shopInfoSchema.extend({
  warnings: z.array(z.string()).describe('What may make the tax wrong, such as a region that is not listed'),
});

export type Settings = z.output<typeof settingsSchema>;
export type Seller = z.output<typeof sellerSchema>;
export type TaxRate = z.output<typeof taxRateSchema>;
export type DeliveryMethod = z.output<typeof deliveryMethodSchema>;
export type ShopInfo = z.output<typeof shopInfoSchema>;
