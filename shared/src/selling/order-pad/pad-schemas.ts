import { z } from 'zod';
import { bikeSchema } from '../../catalogue/fitment/fitment-schemas.ts';
import { partSchema } from '../../catalogue/parts/part-schemas.ts';
import { refusalSchema } from '../../platform/api/answer-schemas.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { PAD_TOO_LONG } from './pad-words.ts';

export const padSchema = z.object({
  // It is not trimmed, because a tab at the start is an empty cell and empty lines count as rows.
  text: z.string().max(LIMITS.padText, PAD_TOO_LONG).describe('One part a line'),
  partial: z
    .boolean()
    .optional()
    .describe('Answers as many lines as an order holds and counts the rest, instead of refusing'),
  bike: bikeSchema.nullish().describe('Gives the equivalents of a sold-out part their `fit`'),
});

const choiceSchema = z.object({
  number: z.string().describe('The piece of the line that was taken for the number'),
  quantity: z.number().nullable().describe('Null if the line has no whole quantity of 1 or more'),
  part: partSchema,
  replaces: z.string().nullable().describe('The superseded number that led to the part'),
  sharedNumber: z
    .string()
    .optional()
    .describe('Of an equivalent: the number that it shares with the sold-out part'),
});

export const padLineSchema = choiceSchema.extend({
  row: z.number().describe('Counted from 1, with empty lines and headings'),
  text: z.string(),
  partId: z.string().nullable().describe('Null unless exactly one part is meant'),
  part: partSchema.nullable(),
  choices: z
    .array(choiceSchema)
    .describe(
      'What an ambiguous line can mean, a replacement and the old part if that is still sold, or a sold-out part and its equivalents',
    ),
  problem: refusalSchema.nullable().describe('Why the line cannot be ordered as it is'),
});

export const resolvedSchema = z.object({
  lines: z.array(padLineSchema),
  headings: z.array(z.string()).describe('The titles, column names and totals that were passed over'),
  more: z.number().describe('The lines that were left unread, with `partial`'),
});

export const padFileSchema = z.object({ text: z.string().describe('Its rows, with tabs between the cells') });

export type PadChoice = z.output<typeof choiceSchema>;
export type PadLine = z.output<typeof padLineSchema>;
export type Resolved = z.output<typeof resolvedSchema>;
