import { z } from 'zod';
import { line, numeric, paragraphs, required } from '../api/fields.ts';
import { LIMITS } from '../api/limits.ts';

export const reviewSchema = z.object({
  _id: z.string(),
  name: z.string(),
  email: z.string().describe('Masked, except for admins'),
  rating: z.number(),
  comment: z.string(),
  sample: z.boolean(),
  createdAt: z.string(),
});

export const newReviewSchema = z.object({
  rating: numeric(z.number()).describe('Any finite number; the form offers 1 to 5'),
  comment: required(paragraphs(LIMITS.comment)),
});

export const reviewFilterSchema = z.strictObject({ q: line(LIMITS.search) }).partial();

export const REVIEW_SORTS = ['createdAt', 'name', 'rating'] as const;

export type Review = z.output<typeof reviewSchema>;
export type NewReview = z.output<typeof newReviewSchema>;
export type ReviewFilter = z.output<typeof reviewFilterSchema>;
