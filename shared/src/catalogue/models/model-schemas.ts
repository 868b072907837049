import { z } from 'zod';
import { line } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { bikeSchema, fitmentSchema, keyed, knownBikeSchema } from '../fitment/fitment-schemas.ts';

export const modelNameSchema = bikeSchema.omit({ year: true });
const shownName = knownBikeSchema.omit({ year: true });

const duplicateOf = shownName.nullable().describe('A model of which this looks like another spelling');
const hasPage = z
  .boolean()
  .describe("Whether riders can see anything for the model, so that it has a bike's page");
const garages = z.number().describe('The customers who have it in their garage');

export const MODEL_SORTS = ['name', 'parts', 'diagrams', 'kits', 'garages'] as const;

export const modelFilterSchema = z
  .strictObject({
    q: line(LIMITS.search),
    only: z
      .enum(['duplicates', 'merged'])
      .describe('Likely duplicates, or models that others were merged into'),
  })
  .partial();

export const modelSchema = shownName.extend({
  _id: z.string(),
  otherNames: z.array(z.string()),
  merged: z
    .array(shownName.extend({ _id: z.string() }))
    .describe('The spellings merged into it, by the id of each merge'),
  years: fitmentSchema
    .pick({ yearFrom: true, yearTo: true })
    .nullable()
    .describe('From the first to the last of its parts'),
  parts: z.number().describe('Hidden ones count too, as they do for diagrams and kits'),
  diagrams: z.number(),
  kits: z.number(),
  garages,
  hasPage,
  duplicateOf,
});

export const modelMergeSchema = z.object({ from: modelNameSchema, into: modelNameSchema });

export const mergeEffectSchema = z.object({
  kind: z
    .enum(['merge', 'rename', 'none'])
    .describe('A rename joins no two models. `none` means that it is done already'),
  into: shownName.describe('The name that is shown afterwards'),
  parts: z.number().describe('What is listed for the model that is merged or renamed'),
  undated: z.number().describe('Those of the parts that are listed for all years'),
  diagrams: z.number(),
  kits: z.number(),
  garages,
});

export const otherNamesSchema = modelNameSchema.extend({
  names: z.array(keyed(LIMITS.label)).max(LIMITS.modelNames, `must have at most ${LIMITS.modelNames} names`),
});

export const REPORT_SORTS = ['need', 'name', 'riders', 'parts'] as const;

export const garageReportRowSchema = knownBikeSchema.extend({
  _id: z.string(),
  riders: garages,
  parts: z.number().describe('Visible parts that are listed for it. Universal ones do not count'),
  inStock: z.number(),
  modelParts: z.number().describe('Visible parts for any year of its model'),
  diagrams: z.number(),
  kits: z.number(),
  duplicateOf,
});

export type ShopModel = z.output<typeof modelSchema>;
export type ModelFilter = z.output<typeof modelFilterSchema>;
export type ModelMerge = z.output<typeof modelMergeSchema>;
export type MergeEffect = z.output<typeof mergeEffectSchema>;
export type OtherNames = z.output<typeof otherNamesSchema>;
export type GarageReportRow = z.output<typeof garageReportRowSchema>;
