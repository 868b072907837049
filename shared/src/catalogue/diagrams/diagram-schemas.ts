import { z } from 'zod';
import {
  id,
  line,
  numeric,
  orNone,
  paragraphs,
  pasted,
  pictureAddress,
  required,
  textOrNumber,
  wholeNumber,
} from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { bikeSchema, fitmentSchema, fitSchema, newFitmentSchema } from '../fitment/fitment-schemas.ts';
import { partSchema } from '../parts/part-schemas.ts';

const FRACTION = 'must be from 0 to 1';
const fraction = numeric(z.number(FRACTION).min(0, FRACTION).max(1, FRACTION));
const pixels = orNone(wholeNumber(1, LIMITS.diagramPixels));
const partNumber = pasted(line(LIMITS.sku));

const refField = textOrNumber(required(pasted(line(LIMITS.diagramRef))));

export const newDiagramItemSchema = z
  .object({
    ref: refField.describe('What the picture calls it, such as "12" or "6:1". Several rows may share one'),
    partId: orNone(id).default(null).describe("Null: whichever part has the row's `number` when it is read"),
    number: partNumber.default(''),
    name: line(LIMITS.partName).default(''),
    quantity: wholeNumber(1, LIMITS.quantity).default(1).describe('How many the assembly needs'),
    remark: line(LIMITS.note).default(''),
    spots: z
      .array(z.object({ x: fraction, y: fraction }))
      .max(LIMITS.referenceSpots, `must hold at most ${LIMITS.referenceSpots} spots`)
      .default([])
      .describe("From the picture's top left corner, as shares of its width and height"),
  })
  .refine(({ partId, number, name }) => Boolean(partId || number || name), {
    path: ['name'],
    error: 'is required in a row that has no part and no number',
  });

const diagramFields = z.object({
  name: required(line(LIMITS.partName)),
  image: required(pictureAddress),
  width: pixels.describe("The picture's. The shop measures its own uploads"),
  height: pixels,
  note: paragraphs(LIMITS.comment),
  hidden: z.boolean(),
  fitment: z.array(newFitmentSchema).max(LIMITS.fitmentRows).describe('The bikes that it serves'),
  items: z
    .array(newDiagramItemSchema)
    .max(LIMITS.diagramRows, `must hold at most ${LIMITS.diagramRows} rows`)
    .refine(
      (items) => items.reduce((sum, { spots }) => sum + spots.length, 0) <= LIMITS.diagramSpots,
      `must hold at most ${LIMITS.diagramSpots} spots`,
    ),
});

export const newDiagramSchema = diagramFields.partial().required({ name: true, image: true });

export const diagramEditSchema = diagramFields.partial().extend({
  ifVersion: wholeNumber(1, Number.MAX_SAFE_INTEGER)
    .optional()
    .describe('The `version` as it was read. If it has changed since, the answer is 409 `diagram_changed`'),
});

const spotSchema = z.object({ x: z.number(), y: z.number() });

const offerSchema = z.object({
  part: partSchema
    .nullable()
    .describe('The part to buy: the newest replacement, if it is superseded. Null if the shop has none'),
  replaces: z
    .object({ name: z.string(), number: z.string() })
    .nullable()
    .describe('The superseded part. Only the team sees the name of a hidden one'),
});

export const diagramItemSchema = offerSchema.extend({
  ref: z.string(),
  partId: z.string().nullable(),
  number: z.string(),
  name: z.string(),
  quantity: z.number(),
  remark: z.string(),
  spots: z.array(spotSchema).describe('A reference has the spots of all of its rows'),
});

export const diagramCardSchema = z.object({
  _id: z.string(),
  slug: z.string(),
  name: z.string(),
  image: z.string(),
  width: z.number().nullable(),
  height: z.number().nullable(),
  sample: z.boolean(),
  parts: z.number().describe('How many rows it has'),
});

export const listedDiagramSchema = diagramCardSchema.extend({
  hidden: z.boolean(),
  fitment: z.array(fitmentSchema),
  unplaced: z.number().describe('How many references have no spot'),
  refs: z.array(z.string()).describe('In a list filtered by `partId`: the references of that part'),
});

export const diagramSchema = listedDiagramSchema.omit({ refs: true }).extend({
  note: z.string(),
  version: z.number(),
  items: z.array(diagramItemSchema),
  fit: fitSchema.optional().describe('When a bike is given, and the diagram names any'),
});

export const diagramFilterSchema = z
  .strictObject({
    q: line(LIMITS.search).describe('Words of its name or its bikes'),
    bike: bikeSchema,
    partId: id,
    visibility: z.enum(['visible', 'hidden', 'all']).describe('The team only; the default is visible'),
  })
  .partial();

export const numbersToMatchSchema = z.object({
  numbers: z.array(partNumber).max(LIMITS.diagramRows),
  bikes: z.array(bikeSchema).max(LIMITS.fitmentRows).optional().describe("The diagram's"),
});

export const matchedNumbersSchema = z.object({
  matches: z
    .array(offerSchema.extend({ number: z.string() }))
    .describe('One for each number, in their order'),
});

export const DIAGRAM_SORTS = ['name', 'parts', 'unplaced'] as const;

export type Spot = z.output<typeof spotSchema>;
export type NewDiagramItem = z.output<typeof newDiagramItemSchema>;
export type NewDiagram = z.output<typeof newDiagramSchema>;
export type DiagramEdit = z.output<typeof diagramEditSchema>;
export type DiagramOffer = z.output<typeof offerSchema>;
export type DiagramItem = z.output<typeof diagramItemSchema>;
export type DiagramCard = z.output<typeof diagramCardSchema>;
export type ListedDiagram = z.output<typeof listedDiagramSchema>;
export type Diagram = z.output<typeof diagramSchema>;
export type DiagramFilter = z.output<typeof diagramFilterSchema>;
