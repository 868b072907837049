import { z } from 'zod';
import { id, line, required, wholeNumber } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { padLineSchema } from '../order-pad/pad-schemas.ts';

export const newListSchema = z.object({
  name: required(line(LIMITS.name)),
  lines: z
    .array(z.object({ partId: id, quantity: wholeNumber(1, LIMITS.quantity) }))
    .min(1, 'must have at least one part')
    .max(LIMITS.orderLines, `must have at most ${LIMITS.orderLines} parts`),
});

export const listChangesSchema = newListSchema.partial();

export const savedListSchema = z.object({
  _id: z.string(),
  name: z.string(),
  count: z.number().describe('Its lines'),
  savedAt: z.string(),
});

export const openedListSchema = savedListSchema.extend({
  lines: z.array(padLineSchema).describe("With today's prices, stock and replacements"),
});

export type NewList = z.output<typeof newListSchema>;
export type SavedList = z.output<typeof savedListSchema>;
export type OpenedList = z.output<typeof openedListSchema>;
