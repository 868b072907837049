import { z } from 'zod';
import { categoryTileSchema } from '../categories/category-schemas.ts';
import { knownBikeSchema } from '../fitment/fitment-schemas.ts';
import { partSchema } from '../parts/part-schemas.ts';

const choiceSchema = z.object({ value: z.string(), count: z.number() });

const facetsSchema = z
  .object({
    categories: z.array(choiceSchema),
    brands: z.array(choiceSchema),
    inStock: z.number(),
    onSale: z.number().optional().describe('Present if any has a running sale'),
    subcategories: z
      .array(categoryTileSchema)
      .optional()
      .describe('When asked for: those in `filter.categoryId`, or else the top ones'),
  })
  .describe('Each count is what choosing it would give, with the other filters as they are');

const understoodSchema = z.object({
  make: z.string().nullable(),
  model: z.string().nullable(),
  year: z.number().nullable(),
  rest: z.string().describe('The words that are not about the bike, in lower case'),
});

const loosenedSchema = z.object({
  searchedFor: z.string().describe('The query that found these parts'),
  leftOut: z.array(z.string()).describe('The words that were not searched for, as they were typed'),
});

export const suggestionsSchema = z.object({
  parts: z.array(partSchema),
  total: z.number(),
  understood: understoodSchema.nullable().describe('The bike that the query names'),
  fitFor: knownBikeSchema.nullable().describe("The bike that each part's `fit` speaks of"),
  guessed: z.boolean().describe('A word was taken for a typo'),
  loosened: loosenedSchema
    .nullable()
    .describe('Set when the query as typed found nothing, and a looser one did'),
});

export const searchResultsSchema = suggestionsSchema.extend({ facets: facetsSchema });

export const searchMissSchema = z.object({
  _id: z.string(),
  query: z.string(),
  count: z.number(),
  searchedAt: z.string().describe('The latest time'),
});

export const SEARCH_MISS_SORTS = ['count', 'query', 'searchedAt'] as const;

export type Choice = z.output<typeof choiceSchema>;
export type Facets = z.output<typeof facetsSchema>;
export type Understood = z.output<typeof understoodSchema>;
export type Loosened = z.output<typeof loosenedSchema>;
export type Suggestions = z.output<typeof suggestionsSchema>;
export type SearchResults = z.output<typeof searchResultsSchema>;
export type SearchMiss = z.output<typeof searchMissSchema>;
