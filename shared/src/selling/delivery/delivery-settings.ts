import { z } from 'zod';
import {
  allDiffer,
  amount,
  line,
  optionalWebAddress,
  required,
  wholeNumber,
} from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { countryField } from '../../platform/places/place-schemas.ts';
import type { ValuesOf } from '../../platform/settings/setting.ts';
import { setting } from '../../platform/settings/setting.ts';
import { fold } from '../../platform/text/fold.ts';
import { COLLECTION } from './collection.ts';
import { deliveryDaysSchema } from './delivery-schemas.ts';

const shippingClass = required(line(LIMITS.label));

const bandsSchema = z
  .array(
    z.object({
      upTo: wholeNumber(1, LIMITS.grams).describe('Grams, inclusive'),
      price: amount(LIMITS.price),
    }),
  )
  .max(LIMITS.weightBands)
  .refine((bands) => allDiffer(bands.map(({ upTo }) => upTo)), 'must have one price for each weight');

const surchargesSchema = z
  .array(z.object({ shippingClass, price: amount(LIMITS.price).describe('For each unit') }))
  .max(LIMITS.methodClasses)
  .refine(
    (surcharges) => allDiffer(surcharges.map((each) => fold(each.shippingClass))),
    'must have one price for each shipping class',
  );

// The optional fields have no defaults, because stored settings are read as they are, and older ones lack them.
const deliveryMethodSchema = z
  .object({
    id: required(line(LIMITS.label)).refine((id) => id !== COLLECTION.id, 'is reserved'),
    name: required(line(LIMITS.label)),
    countries: z.array(countryField).min(1).max(250),
    price: amount(LIMITS.price).optional().describe('For any weight. Not used if there are bands'),
    bands: bandsSchema.optional().describe('Beyond the last band the method is not offered'),
    surcharges: surchargesSchema.optional().describe('Charged even when delivery is free'),
    barredClasses: z.array(shippingClass).max(LIMITS.methodClasses).optional(),
    days: deliveryDaysSchema.nullish().describe('An estimate, in working days'),
    freeAbove: amount(LIMITS.total)
      .nullable()
      .default(null)
      .describe('Free once the goods, less any coupon, reach this'),
    trackingUrl: optionalWebAddress.default('').describe('`{number}` stands for the tracking number'),
  })
  .refine(({ price, bands }) => price !== undefined || bands?.length, {
    path: ['price'],
    error: 'is required',
  });

const deliveryMethodsSchema = z
  .array(deliveryMethodSchema)
  .max(LIMITS.deliveryMethods)
  .refine((methods) => allDiffer(methods.map(({ id }) => id)), 'must have different ids');

export const DELIVERY_SETTINGS = { deliveryMethods: setting(deliveryMethodsSchema, [], { published: true }) };

export type DeliveryMethod = z.output<typeof deliveryMethodSchema>;
export type DeliverySettings = ValuesOf<typeof DELIVERY_SETTINGS>;
