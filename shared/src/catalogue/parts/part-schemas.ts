import { z } from 'zod';
import {
  amount,
  id,
  line,
  orNone,
  paragraphs,
  pasted,
  pictureAddress,
  required,
  wholeNumber,
} from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { setting } from '../../platform/settings/setting.ts';
import { categoryField, categoryPathField } from '../categories/category-schemas.ts';
import {
  fitmentSchema,
  fitSchema,
  keyed,
  newFitmentSchema,
  optionalYear,
} from '../fitment/fitment-schemas.ts';
import { imageSchema, imagesField } from '../images/image-schemas.ts';
import { breaksField, breaksSchema, classField, saleField, saleSchema } from '../prices/price-schemas.ts';
import { suppliesField, supplySchema } from '../supplies/supply-schemas.ts';

export const partSchema = z.object({
  _id: z.string(),
  slug: z.string(),
  name: z.string(),
  img: z.string().describe('An address or a path on this site; empty when there is no picture'),
  description: z.string(),
  minqty: z.number(),
  maxqty: z.number().describe('Available stock: the shelf, less what open orders hold'),
  price: z.number().describe('The list price'),
  yourPrice: z.number().describe('What the caller pays for one unit'),
  isTradePrice: z
    .boolean()
    .optional()
    .describe("Present, and true, if the caller's price group decides `yourPrice`"),
  wasPrice: z
    .number()
    .optional()
    .describe('In a sale: the lowest price of the 30 days before it, if that is above `yourPrice`'),
  breaks: breaksSchema.optional(),
  currency: z.string(),
  plusTax: z.boolean().optional().describe('Present, and true, in a shop that adds tax to its prices'),
  includedTax: z
    .number()
    .optional()
    .describe('For a caller who has chosen prices without tax: the rate, in percent, that these prices hold'),
  sellable: z.object({ min: z.number(), max: z.number() }).describe('The quantities that can be ordered'),
  inStock: z.boolean().describe('Whether the smallest order can be met from the shelf'),
  backorder: z.boolean().optional().describe('Present, and true, if it may be ordered beyond its stock'),
  leadDays: z.number().nullish().describe('With `backorder`: about how many days such units take to come in'),
  sku: z.string(),
  brand: z.string(),
  category: z.string().describe('The last name of its path'),
  hidden: z.boolean().describe('Hidden parts are seen by the team only, and cannot be ordered'),
  sample: z.boolean(),
  onHand: z.number().optional().describe('The team only'),
  reserved: z.number().optional().describe('The team only'),
  fit: fitSchema.optional().describe('When a bike is given'),
  replaces: z.string().optional().describe('In a search: the old number that led to this part'),
});

export const partDetailSchema = partSchema.extend({
  images: z.array(imageSchema).describe('`img` is the first'),
  barcode: z.string(),
  weight: z.number().nullable().describe('Grams'),
  taxClass: z.string(),
  shippingClass: z.string(),
  sale: saleSchema.nullable().describe('Only the team sees one that is not running'),
  breaks: breaksSchema,
  cost: z.number().nullable().optional().describe('Only for those who may change parts and prices'),
  backorder: z.boolean().describe('It may be ordered beyond its stock'),
  leadDays: z.number().nullable().optional(),
  bin: z.string().optional().describe('The team only'),
  reorderAt: z.number().nullable().optional().describe('The team only'),
  reorderTo: z.number().nullable().optional().describe('The team only'),
  supplies: z.array(supplySchema).optional().describe('The team only'),
  categoryPath: z.array(z.string()).describe('The names from the top down'),
  categoryId: z.string().nullable(),
  numbers: z.array(z.string()),
  fitment: z.array(fitmentSchema),
  universal: z.boolean(),
  family: z.string(),
  optionLabel: z.string(),
  supersededBy: z
    .string()
    .nullable()
    .optional()
    .describe('The team only: the id of the next part in the chain'),
  version: z.string().optional().describe('The team only: it changes with everything but the stock'),
  replacement: partSchema.nullable().describe('The newest visible part that supersedes this one'),
  replacedNumbers: z.array(z.string()).describe('The numbers of the parts that this one supersedes'),
  options: z
    .array(partSchema.extend({ optionLabel: z.string() }))
    .describe('The whole family in order of size, with this part; empty when it is alone'),
});

export const partChangesSchema = z
  .object({
    name: required(line(LIMITS.partName)),
    minqty: wholeNumber(0, LIMITS.quantity),
    maxqty: wholeNumber(0, LIMITS.quantity),
    price: amount(LIMITS.price),
    sale: saleField.nullable().describe('Null removes it'),
    breaks: breaksField,
    taxClass: classField,
    shippingClass: classField,
    description: paragraphs(LIMITS.description),
    img: pictureAddress.describe('Replaces the first picture and keeps the others'),
    images: imagesField,
    barcode: pasted(line(LIMITS.sku)),
    weight: orNone(wholeNumber(0, LIMITS.grams)).describe('Grams; null for unknown'),
    cost: orNone(amount(LIMITS.price)).describe('What the shop pays for one; null for unknown'),
    backorder: z.boolean().describe('It may be ordered beyond its stock'),
    leadDays: orNone(wholeNumber(0, LIMITS.deliveryDays)).describe(
      "How long it takes to come in. Null: as long as its supplier's, or else the shop's",
    ),
    bin: line(LIMITS.bin).describe('Where it is kept'),
    reorderAt: orNone(wholeNumber(0, LIMITS.quantity)).describe('Its reorder level; null for none'),
    reorderTo: orNone(wholeNumber(0, LIMITS.quantity)).describe('What a reorder fills the stock up to'),
    supplies: suppliesField,
    sku: line(LIMITS.sku),
    brand: line(LIMITS.label),
    category: categoryField.describe('A name, or a path such as "Brakes > Pads"'),
    categoryPath: categoryPathField,
    hidden: z.boolean(),
    numbers: z.array(keyed(LIMITS.sku)).max(LIMITS.partNumbers),
    fitment: z.array(newFitmentSchema).max(LIMITS.fitmentRows),
    universal: z.boolean(),
    supersededBy: orNone(id).describe("The replacement's id or slug; null for none"),
    family: line(LIMITS.partName),
    optionLabel: line(LIMITS.label),
  })
  .partial();

export const partEditSchema = partChangesSchema.extend({
  ifVersion: line(LIMITS.label)
    .optional()
    .describe(
      "The part's `version` as it was read. If it has changed since, the answer is 409 `part_changed`",
    ),
});

export const newPartSchema = partChangesSchema
  .required({ name: true, minqty: true, maxqty: true, price: true })
  .extend({ description: required(paragraphs(LIMITS.description)), img: required(pictureAddress) });

/** A program may send a new part's pictures in `images` alone. */
export const addPartSchema = newPartSchema
  .partial({ img: true })
  .refine(({ img, images }) => Boolean(img || images?.length), { path: ['img'], error: 'is required' });

export const partFilterSchema = z
  .strictObject({
    q: line(LIMITS.search),
    category: categoryField.describe(
      'A name at any level, or a path from the top. It includes the levels below',
    ),
    categoryId: id,
    brand: line(LIMITS.label),
    inStock: z.boolean().describe('Whether the smallest order is on the shelf'),
    orderable: z.boolean().describe('In stock, or with `backorder`'),
    sale: z.enum(['running', 'planned']).describe('Only the team may ask for planned ones'),
    hasWeight: z.boolean(),
    backorder: z.boolean().describe('The team only'),
    bin: line(LIMITS.bin).describe('The team only: the bins that start with this'),
    supplierId: id.describe('The team only'),
    taxClass: classField,
    shippingClass: classField,
    make: line(LIMITS.label),
    model: line(LIMITS.label).describe('Keeps the parts that are listed for it, and then the universal ones'),
    year: optionalYear,
    visibility: z.enum(['visible', 'hidden', 'all']).describe('The team only; the default is visible'),
  })
  .partial();

export const PART_SETTINGS = {
  quantityLimits: setting(z.enum(['strict', 'inclusive']), 'strict', { published: true }),
  leadDays: setting(
    wholeNumber(1, LIMITS.deliveryDays).describe(
      'The wait for a special order, if neither the part nor its supplier says',
    ),
    7,
    { published: true },
  ),
};

export const PART_SORTS = ['name', 'price', 'minqty', 'maxqty', 'sku', 'brand', 'category'] as const;

export type Part = z.output<typeof partSchema>;
export type PartDetail = z.output<typeof partDetailSchema>;
export type NewPart = z.output<typeof addPartSchema>;
export type PartChanges = z.output<typeof partChangesSchema>;
export type PartEdit = z.output<typeof partEditSchema>;
export type PartFilter = z.output<typeof partFilterSchema>;
