import { z } from 'zod';
import { LIMITS } from '../../platform/api/limits.ts';
import { bikeSchema, knownBikeSchema } from '../fitment/fitment-schemas.ts';

export const addedBikesSchema = z.object({ bikes: z.array(bikeSchema).max(LIMITS.garageBikes) });
/** A garage's bikes, and the chosen one. */
export const askedBikesSchema = z.object({ bikes: z.array(bikeSchema).max(LIMITS.garageBikes + 1) });
export const garageSchema = z.object({ bikes: z.array(knownBikeSchema).describe('The latest chosen first') });

export type Garage = z.output<typeof garageSchema>;
