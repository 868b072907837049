import { z } from 'zod';
import { amount, line, optionalWebAddress, required } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { countryField } from '../../platform/places/place-schemas.ts';
import type { ValuesOf } from '../../platform/settings/setting.ts';
import { setting } from '../../platform/settings/setting.ts';
import { COLLECTION } from './collection.ts';

const deliveryMethodSchema = z.object({
  id: required(line(LIMITS.label)).refine((id) => id !== COLLECTION.id, 'is reserved'),
  name: required(line(LIMITS.label)),
  countries: z.array(countryField).min(1).max(250),
  price: amount(LIMITS.price),
  freeAbove: amount(LIMITS.total).nullable().default(null).describe('Free once the goods reach this'),
  trackingUrl: optionalWebAddress.default('').describe('`{number}` stands for the tracking number'),
});

const deliveryMethodsSchema = z
  .array(deliveryMethodSchema)
  .max(LIMITS.deliveryMethods)
  .refine(
    (methods) => new Set(methods.map(({ id }) => id)).size === methods.length,
    'must have different ids',
  );

export const DELIVERY_SETTINGS = { deliveryMethods: setting(deliveryMethodsSchema, [], { published: true }) };

export type DeliveryMethod = z.output<typeof deliveryMethodSchema>;
export type DeliverySettings = ValuesOf<typeof DELIVERY_SETTINGS>;
