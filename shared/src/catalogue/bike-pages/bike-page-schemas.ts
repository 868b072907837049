import { z } from 'zod';
import { categoryTileSchema } from '../categories/category-schemas.ts';
import { diagramCardSchema } from '../diagrams/diagram-schemas.ts';
import { knownBikeSchema } from '../fitment/fitment-schemas.ts';
import { partSchema } from '../parts/part-schemas.ts';

export const makesSchema = z.object({
  makes: z.array(z.object({ make: z.string(), models: z.number().describe('How many have a page') })),
});

export const makePageSchema = z.object({ make: z.string(), models: z.array(z.string()) });

const counted = {
  count: z.number().describe('What its list shows for the bike: the listed parts and the universal ones'),
  listed: z.number().describe('Those of them that are listed for the bike'),
};

const bikeCategorySchema = categoryTileSchema.extend(counted);

export const bikePageSchema = z.object({
  bike: knownBikeSchema.describe("In the shop's own spelling"),
  otherNames: z.array(z.string()),
  years: z.array(z.number()).describe('Those that have a part, a diagram or a kit, the newest first'),
  ...counted,
  categories: z.array(bikeCategorySchema.extend({ children: z.array(bikeCategorySchema) })),
  parts: z.array(partSchema).describe('The first few of the listed parts'),
  diagrams: z.array(diagramCardSchema),
  kits: z.number().describe('How many `GET /kits/offers` has for the bike'),
});

export type Makes = z.output<typeof makesSchema>;
export type MakePage = z.output<typeof makePageSchema>;
export type BikeCategory = z.output<typeof bikeCategorySchema>;
export type BikePage = z.output<typeof bikePageSchema>;
