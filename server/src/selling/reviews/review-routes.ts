import {
  deletedSchema,
  insertedSchema,
  modifiedSchema,
} from '@motorcycle-parts/shared/platform/api/answer-schemas';
import {
  newReviewSchema,
  REVIEW_SORTS,
  ratingSchema,
  reviewChangesSchema,
  reviewFilterSchema,
  reviewSchema,
} from '@motorcycle-parts/shared/selling/reviews/review-schemas';
import { z } from 'zod';
import { ANYONE, can, needs, requirePermission, SIGNED_IN, userOf } from '../../people/roles/access.ts';
import { requireNotBlocked } from '../../people/users/blocking.ts';
import { lockUser } from '../../people/users/users.ts';
import { readerOf } from '../../platform/database/reader.ts';
import { flag, now, rowId } from '../../platform/database/values.ts';
import { type Api, deleted, idParams, inserted, modified } from '../../platform/http/api.ts';
import { attemptOf, idempotencyHeaders, makeOnce } from '../../platform/http/idempotency.ts';
import { listQuery } from '../../platform/http/list-query.ts';
import { sendList } from '../../platform/http/lists.ts';
import { countAttempt } from '../../platform/http/rate-limit.ts';
import type { Shop } from '../../platform/shop.ts';
import { filteredReviews } from './find-reviews.ts';
import { ratingOf } from './part-reviews.ts';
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
        description:
          "An account's latest review of a part replaces its earlier ones, which only managers and admins see.",
        querystring: listQuery(REVIEW_SORTS, reviewFilterSchema),
        response: { 200: z.array(reviewSchema) },
      },
    },
    (request, reply) => {
      const filter = request.query.filter ?? {};
      if ((filter.visibility ?? 'visible') !== 'visible')
        requirePermission(request.principal, 'reviews.moderate');
      const forModerator = can(request.principal, 'reviews.moderate');
      // One part's reviews are few, and its page must not queue behind the team's reports.
      const from = filter.partId ? db : readerOf(db);
      return sendList(reply, request.query, {
        table: 'reviews',
        rows: filteredReviews(from, filter, forModerator),
        long: { db, unfiltered: filteredReviews(from, { visibility: 'all' }, forModerator) },
        sorts: { createdAt: 'id', name: 'name_key', rating: 'rating' },
        direction: 'desc',
        view: (page) => reviewViews(db, page, forModerator),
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
        await db.transaction().execute(async (trx) => {
          await lockUser(trx, user.id);
          return makeOnce(trx, 'review', user.id, attemptOf(request), () =>
            addReview(trx, user, request.body),
          );
        }),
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
    (request) => ratingOf(db, rowId(request.params.id)),
  );

  api.put(
    '/review/:id',
    {
      config: needs('reviews.moderate'),
      schema: {
        summary: 'Hide a review, or show it again',
        params: idParams,
        body: reviewChangesSchema,
        response: { 200: modifiedSchema },
      },
    },
    async (request) => {
      await changeReview(db, rowId(request.params.id), { hidden: flag(request.body.hidden) });
      return modified(1);
    },
  );

  api.delete(
    '/review/:id',
    {
      config: needs('reviews.moderate'),
      schema: { summary: 'Delete a review', params: idParams, response: { 200: deletedSchema } },
    },
    async (request) => {
      await changeReview(db, rowId(request.params.id), { deleted_at: now() });
      return deleted(1);
    },
  );
}
