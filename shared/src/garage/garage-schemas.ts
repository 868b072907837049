import { z } from 'zod';
import { bikeSchema, knownBikeSchema } from '../fitment/fitment-schemas.ts';
import { CATALOGUE_LIMITS } from '../parts/catalogue-limits.ts';

export const addedBikesSchema = z.object({ bikes: z.array(bikeSchema).max(CATALOGUE_LIMITS.garage) });
export const garageSchema = z.object({ bikes: z.array(knownBikeSchema).describe('The latest chosen first') });

export type Garage = z.output<typeof garageSchema>;
