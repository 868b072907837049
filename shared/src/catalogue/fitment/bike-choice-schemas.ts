import { z } from 'zod';
import { line } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';

export const bikeChoicesQuerySchema = z
  .object({
    make: line(LIMITS.label),
    model: line(LIMITS.label),
    visibility: z.enum(['visible', 'all']).describe('The team only: `all` counts hidden parts too'),
  })
  .partial();

export const bikeChoicesSchema = z.object({
  makes: z.array(z.string()),
  models: z.array(z.string()).describe('Empty until a make is given'),
  years: z.array(z.number()).describe('The newest first; empty until a make and a model are given'),
});

export type BikeChoices = z.output<typeof bikeChoicesSchema>;
