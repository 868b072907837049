import { z } from 'zod';
import { partSchema } from '../parts/part-schemas.ts';

export const equivalentSchema = partSchema.extend({
  sharedNumber: z
    .string()
    .describe('A number that both parts have, as the part that was asked about writes it'),
});

export const matchSchema = equivalentSchema.extend({
  struck: z.boolean().describe('The owner has struck it as a false match, so it is not offered'),
});

export const strikeSchema = z.object({ struck: z.boolean().describe('False undoes it') });

export type Equivalent = z.output<typeof equivalentSchema>;
export type Match = z.output<typeof matchSchema>;
