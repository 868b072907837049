import { z } from 'zod';
import { id, line, paragraphs, required, wholeNumber } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { bikeSchema, fitmentSchema, newFitmentSchema } from '../fitment/fitment-schemas.ts';
import { partSchema } from '../parts/part-schemas.ts';

export const newChoiceSchema = z.object({ partId: id, quantity: wholeNumber(1, LIMITS.quantity).default(1) });

const newLineSchema = newChoiceSchema.extend({
  note: line(LIMITS.label).default('').describe('Riders see it, such as "Front"'),
  alternatives: z
    .array(newChoiceSchema)
    .max(LIMITS.kitAlternatives, `must hold at most ${LIMITS.kitAlternatives} parts`)
    .default([])
    .describe('What a rider may take instead, each in a quantity of its own'),
});

const bikesField = z
  .array(newFitmentSchema)
  .max(LIMITS.kitBikes, `must hold at most ${LIMITS.kitBikes} bikes`);

export const kitChangesSchema = z
  .object({
    name: required(line(LIMITS.partName)),
    note: paragraphs(LIMITS.note),
    hidden: z.boolean(),
    fitment: bikesField.min(1, 'must list at least one bike').describe('The bikes whose pages show it'),
    lines: z
      .array(newLineSchema)
      .min(1, 'must list at least one part')
      .max(LIMITS.kitLines, `must hold at most ${LIMITS.kitLines} parts`),
  })
  .partial();

export const newKitSchema = kitChangesSchema.required({ name: true, fitment: true, lines: true });

const choiceSchema = z.object({ partId: z.string(), quantity: z.number() });
const lineSchema = choiceSchema.extend({ note: z.string(), alternatives: z.array(choiceSchema) });

const kitWords = { _id: z.string(), name: z.string(), note: z.string(), sample: z.boolean() };

export const kitSchema = z.object({
  ...kitWords,
  hidden: z.boolean(),
  fitment: z.array(fitmentSchema),
  lines: z.array(lineSchema),
  toCheck: z.number().describe('How many of its parts and alternatives have a warning'),
});

export const kitFilterSchema = z
  .strictObject({
    q: line(LIMITS.search).describe('Words of its name or its bikes'),
    bike: bikeSchema,
    visibility: z.enum(['visible', 'hidden', 'all']).describe('The default is all'),
  })
  .partial();

export const KIT_SORTS = ['name'] as const;

export const kitDraftSchema = z.object({
  fitment: bikesField,
  partIds: z.array(id).max(LIMITS.kitLines * (1 + LIMITS.kitAlternatives)),
});

const checkedPartSchema = z.object({
  partId: z.string(),
  name: z.string(),
  sku: z.string(),
  img: z.string(),
  replacedBy: z.string().nullable().describe('The name of the part that riders get instead'),
  warnings: z.array(z.string()).describe('It is deleted, hidden, or not listed for one of the bikes'),
});

export const checkedPartsSchema = z.object({ parts: z.array(checkedPartSchema) });

const kitPartSchema = partSchema.omit({ description: true });

const offeredLineSchema = z.object({
  key: z.string().describe('Names the line when its swaps are asked for'),
  quantity: z.number(),
  note: z.string(),
  part: kitPartSchema
    .nullable()
    .describe('The part to buy: the newest replacement, if it is superseded. Null if it is no longer sold'),
  replaces: z.string().nullable().describe("The superseded part's SKU, which may be empty"),
  missing: z.string().describe("Without a `part`: its name or, if it is hidden, its category's"),
  swappable: z.boolean().describe('False if it is certain to have no swaps'),
});

export const kitOfferSchema = z.object({
  ...kitWords,
  fitment: z.array(fitmentSchema).describe('Its rows for this bike'),
  lines: z.array(offeredLineSchema),
});

export const kitSwapSchema = z.object({
  part: kitPartSchema,
  quantity: z.number(),
  reason: z.enum(['alternative', 'earlier', 'equivalent', 'option']),
});

export type NewKit = z.output<typeof newKitSchema>;
export type KitChanges = z.output<typeof kitChangesSchema>;
export type KitChoice = z.output<typeof choiceSchema>;
export type KitLine = z.output<typeof lineSchema>;
export type Kit = z.output<typeof kitSchema>;
export type KitFilter = z.output<typeof kitFilterSchema>;
export type CheckedPart = z.output<typeof checkedPartSchema>;
export type KitPart = z.output<typeof kitPartSchema>;
export type OfferedLine = z.output<typeof offeredLineSchema>;
export type KitOffer = z.output<typeof kitOfferSchema>;
export type KitSwap = z.output<typeof kitSwapSchema>;
