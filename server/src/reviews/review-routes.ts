import { deletedSchema, insertedSchema } from '@motorcycle-parts/shared/api/answer-schemas';
import {
  newReviewSchema,
  REVIEW_SORTS,
  reviewFilterSchema,
  reviewSchema,
} from '@motorcycle-parts/shared/reviews/review-schemas';
import { z } from 'zod';
import { holdsWords } from '../database/text.ts';
import { rowId } from '../database/values.ts';
import { ADMIN, ANYONE, isAdmin, SIGNED_IN, userOf } from '../http/access.ts';
import { ACKNOWLEDGED, type Api, idParams, inserted } from '../http/api.ts';
import { listQuery } from '../http/list-query.ts';
import { sendList } from '../http/lists.ts';
import { countAttempt } from '../http/rate-limit.ts';
import type { Shop } from '../shop.ts';
import { addReview, deleteReview, reviewView } from './reviews.ts';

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
      const { q } = request.query.filter ?? {};
      let rows = db.selectFrom('reviews').selectAll().where('deleted_at', 'is', null);
      if (q) rows = rows.where(holdsWords('search_text', q));
      return sendList(reply, request.query, {
        table: 'reviews',
        rows,
        sorts: { createdAt: 'id', name: 'search_text', rating: 'rating' },
        direction: 'desc',
        view: (page) => page.map((row) => reviewView(row, isAdmin(request.viewer))),
      });
    },
  );

  api.post(
    '/review',
    {
      config: SIGNED_IN,
      schema: { summary: 'Post a review', body: newReviewSchema, response: { 200: insertedSchema } },
    },
    async (request) => {
      const user = userOf(request);
      await countAttempt(shop, { name: 'review', of: String(user.id), attempts: 20, minutes: 60 });
      return inserted(await addReview(db, user, request.body));
    },
  );

  api.delete(
    '/review/:id',
    {
      config: ADMIN,
      schema: { summary: 'Delete a review', params: idParams, response: { 200: deletedSchema } },
    },
    async (request) => {
      await deleteReview(db, rowId(request.params.id));
      return { ...ACKNOWLEDGED, deletedCount: 1 };
    },
  );
}
