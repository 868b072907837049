import { z } from 'zod';
import { id, line, numeric, paragraphs, required } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';

export const reviewSchema = z.object({
  _id: z.string(),
  name: z.string(),
  email: z.string().describe('Masked, except for managers and admins'),
  rating: z.number(),
  comment: z.string(),
  part: z.object({ _id: z.string(), name: z.string(), slug: z.string() }).nullable(),
  verified: z.boolean().describe('Whether its writer has paid for the part'),
  hidden: z.boolean(),
  replaced: z
    .boolean()
    .describe('Whether its writer has reviewed the part again. Only managers and admins see such a review'),
  sample: z.boolean(),
  createdAt: z.string(),
});

export const newReviewSchema = z.object({
  rating: numeric(z.number()).describe('Any finite number; the form offers 1 to 5'),
  comment: required(paragraphs(LIMITS.comment)),
  partId: id.optional().describe("The review takes the place of this account's earlier ones of the part"),
});

export const reviewFilterSchema = z
  .strictObject({
    q: line(LIMITS.search),
    partId: id,
    visibility: z
      .enum(['visible', 'hidden', 'all'])
      .describe('Managers and admins only; the default is visible'),
  })
  .partial();

export const reviewChangesSchema = z.object({ hidden: z.boolean() });

export const ratingSchema = z.object({ count: z.number(), average: z.number().nullable() });

export const REVIEW_SORTS = ['createdAt', 'name', 'rating'] as const;

export const reviewsPageSchema = z.object({
  rating: ratingSchema,
  reviews: z.array(reviewSchema),
  page: z.number(),
  last: z.number(),
});

export type ReviewsPage = z.output<typeof reviewsPageSchema>;
export type Review = z.output<typeof reviewSchema>;
export type NewReview = z.output<typeof newReviewSchema>;
export type ReviewFilter = z.output<typeof reviewFilterSchema>;
export type Rating = z.output<typeof ratingSchema>;
