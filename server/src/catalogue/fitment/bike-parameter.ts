import type { Bike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { bikeSchema } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { z } from 'zod';

const EXAMPLE = 'JSON, such as {"make":"Honda","model":"CBR600RR","year":2009}';

export const bikeParameter: z.ZodType<Bike, string> = z
  .string()
  .transform((text, context) => {
    try {
      return JSON.parse(text);
    } catch {
      context.addIssue(`must be ${EXAMPLE}`);
      return z.NEVER;
    }
  })
  .pipe(bikeSchema)
  .describe(EXAMPLE);

/** Asks how each part fits a bike, without leaving any out. */
export const WITH_BIKE = { bike: bikeParameter.optional() };
