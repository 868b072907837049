import { deletedSchema, insertedSchema, modifiedSchema } from '@motorcycle-parts/shared/api/answer-schemas';
import {
  newReviewSchema,
  REVIEW_SORTS,
  ratingSchema,
  reviewChangesSchema,
  reviewFilterSchema,
  reviewSchema,
} from '@motorcycle-parts/shared/reviews/review-schemas';
import { z } from 'zod';
import { flag, now, rowId } from '../database/values.ts';
import { ADMIN, ANYONE, isAdmin, SIGNED_IN, userOf } from '../http/access.ts';
import { ACKNOWLEDGED, type Api, idParams, inserted } from '../http/api.ts';
import { attemptOf, idempotencyHeaders, makeOnce } from '../http/idempotency.ts';
import { listQuery } from '../http/list-query.ts';
import { sendList } from '../http/lists.ts';
import { countAttempt } from '../http/rate-limit.ts';
import { forbidden } from '../http/refusal.ts';
import type { Shop } from '../shop.ts';
import { requireNotBlocked } from '../users/blocking.ts';
import { filteredReviews, ratingOf } from './find-reviews.ts';
import { reviewViews } from './review-view.ts';
import { addReview, changeReview } from './reviews.ts';

export function reviewRoutes(api: Api, shop: Shop): void {
  const { db } = shop;

  api.get(
    '/review',
    {
      config: ANYONE,
      schema: {
        summary: 'List reviews, newest first',
        querystring: listQuery(REVIEW_SORTS, reviewFilterSchema),
        response: { 200: z.array(reviewSchema) },
      },
    },
    (request, reply) => {
      const filter = request.query.filter ?? {};
      if ((filter.visibility ?? 'visible') !== 'visible' && !isAdmin(userOf(request))) throw forbidden();
      return sendList(reply, request.query, {
        table: 'reviews',
        rows: filteredReviews(db, filter, isAdmin(request.viewer)),
        sorts: { createdAt: 'id', name: 'name_key', rating: 'rating' },
        direction: 'desc',
        view: (page) => reviewViews(db, page, isAdmin(request.viewer)),
      });
    },
  );

  api.post(
    '/review',
    {
      config: SIGNED_IN,
      schema: {
        summary: 'Post a review',
        headers: idempotencyHeaders,
        body: newReviewSchema,
        response: { 200: insertedSchema },
      },
    },
    async (request) => {
      const user = userOf(request);
      requireNotBlocked(user);
      await countAttempt(shop, { name: 'review', of: String(user.id), attempts: 20, minutes: 60 });
      return inserted(
        await db
          .transaction()
          .execute((trx) =>
            makeOnce(trx, 'review', user.id, attemptOf(request), () => addReview(trx, user, request.body)),
          ),
      );
    },
  );

  api.get(
    '/review/rating/:id',
    {
      config: ANYONE,
      schema: {
        summary: "The average of a part's ratings from 1 to 5",
        params: idParams,
        response: { 200: ratingSchema },
      },
    },
    (request) => ratingOf(db, request.params.id),
  );

  api.put(
    '/review/:id',
    {
      config: ADMIN,
      schema: {
        summary: 'Hide a review, or show it again',
        params: idParams,
        body: reviewChangesSchema,
        response: { 200: modifiedSchema },
      },
    },
    async (request) => {
      await changeReview(db, rowId(request.params.id), { hidden: flag(request.body.hidden) });
      return { ...ACKNOWLEDGED, modifiedCount: 1 };
    },
  );

  api.delete(
    '/review/:id',
    {
      config: ADMIN,
      schema: { summary: 'Delete a review', params: idParams, response: { 200: deletedSchema } },
    },
    async (request) => {
      await changeReview(db, rowId(request.params.id), { deleted_at: now() });
      return { ...ACKNOWLEDGED, deletedCount: 1 };
    },
  );
}
