import { z } from 'zod';
import { amount, isWebAddress, line, paragraphs, required, wholeNumber } from '../api/fields.ts';
import { LIMITS } from '../api/limits.ts';

export const partSchema = z.object({
  _id: z.string(),
  slug: z.string(),
  name: z.string(),
  img: z.string().describe('An address or a path on this site; empty when there is no picture'),
  description: z.string(),
  minqty: z.number(),
  maxqty: z.number().describe('Available stock: the shelf, less what open orders hold'),
  price: z.number(),
  currency: z.string(),
  sellable: z.object({ min: z.number(), max: z.number() }).describe('The quantities that can be ordered'),
  inStock: z.boolean(),
  sku: z.string(),
  brand: z.string(),
  category: z.string(),
  hidden: z.boolean().describe('Hidden parts are seen by admins only, and cannot be ordered'),
  sample: z.boolean(),
  onHand: z.number().optional().describe('Admins only'),
  reserved: z.number().optional().describe('Admins only'),
});

const picture = line(LIMITS.url).refine(
  (value) => value === '' || isWebAddress(value) || /^\/[^\s/\\]\S*$/.test(value),
  'must be an http(s) address or a path on this site',
);

export const partChangesSchema = z
  .object({
    name: required(line(LIMITS.partName)),
    minqty: wholeNumber(0, LIMITS.quantity),
    maxqty: wholeNumber(0, LIMITS.quantity),
    price: amount(LIMITS.price),
    description: paragraphs(LIMITS.description),
    img: picture,
    sku: line(LIMITS.sku),
    brand: line(LIMITS.label),
    category: line(LIMITS.label),
    hidden: z.boolean(),
  })
  .partial();

export const newPartSchema = partChangesSchema
  .required({ name: true, minqty: true, maxqty: true, price: true })
  .extend({ description: required(paragraphs(LIMITS.description)), img: required(picture) });

export const partFilterSchema = z
  .strictObject({
    q: line(LIMITS.search),
    category: line(LIMITS.label),
    brand: line(LIMITS.label),
    inStock: z.boolean(),
    visibility: z.enum(['visible', 'hidden', 'all']).describe('Admins only; the default is visible'),
  })
  .partial();

export const PART_SORTS = ['name', 'price', 'minqty', 'maxqty', 'sku', 'brand', 'category'] as const;

export type Part = z.output<typeof partSchema>;
export type NewPart = z.output<typeof newPartSchema>;
export type PartChanges = z.output<typeof partChangesSchema>;
export type PartFilter = z.output<typeof partFilterSchema>;
