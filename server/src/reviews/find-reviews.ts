import type { Review, ReviewFilter } from '@motorcycle-parts/shared/reviews/review-schemas';
import { maskEmail } from '@motorcycle-parts/shared/users/email';
import { type SelectQueryBuilder, sql } from 'kysely';
import type { Database, Tables } from '../database/tables.ts';
import { holdsWords } from '../database/text.ts';
import { flag, rowId } from '../database/values.ts';
import type { ReviewRow } from './review-tables.ts';

export function filteredReviews(
  db: Database,
  { q, partId, visibility = 'visible' }: ReviewFilter,
): SelectQueryBuilder<Tables, 'reviews', ReviewRow> {
  let reviews = db.selectFrom('reviews').selectAll().where('deleted_at', 'is', null);
  if (visibility !== 'all') reviews = reviews.where('hidden', '=', flag(visibility === 'hidden'));
  if (q) reviews = reviews.where(holdsWords('search_text', q));
  if (partId) reviews = reviews.where('part_id', '=', rowId(partId));
  return reviews;
}

/** Worked out when read, so that it is true whether the review or the payment came first. */
async function verifiedAmong(db: Database, rows: ReviewRow[]): Promise<Set<number>> {
  const verified = await db
    .selectFrom('reviews')
    .innerJoin('orders', 'orders.user_id', 'reviews.user_id')
    .innerJoin('order_lines', 'order_lines.order_id', 'orders.id')
    .select('reviews.id')
    .where('reviews.id', 'in', [0, ...rows.map(({ id }) => id)])
    .whereRef('order_lines.part_id', '=', 'reviews.part_id')
    .where('orders.payment_status', '!=', 'unpaid')
    .where('orders.fulfilment_status', '!=', 'cancelled')
    .execute();
  return new Set(verified.map(({ id }) => id));
}

export async function reviewViews(db: Database, rows: ReviewRow[], forAdmin: boolean): Promise<Review[]> {
  const verified = await verifiedAmong(db, rows);
  const parts = await db
    .selectFrom('parts')
    .select(['id', 'name', 'slug'])
    .where('id', 'in', [0, ...rows.map(({ part_id }) => part_id ?? 0)])
    .where('deleted_at', 'is', null)
    .where('hidden', '=', 0)
    .execute();
  return rows.map((row) => {
    const part = parts.find(({ id }) => id === row.part_id);
    return {
      _id: String(row.id),
      name: row.name,
      email: forAdmin ? row.email : maskEmail(row.email),
      rating: row.rating,
      comment: row.comment,
      part: part ? { _id: String(part.id), name: part.name, slug: part.slug } : null,
      verified: verified.has(row.id),
      hidden: Boolean(row.hidden),
      sample: Boolean(row.sample),
      createdAt: row.created_at,
    };
  });
}

/** The mean of a part's ratings from 1 to 5. Others are stored, but do not count. */
export function ratingOf(db: Database, partId: string): Promise<{ count: number; average: number | null }> {
  return filteredReviews(db, { partId })
    .where('rating', '>=', 1)
    .where('rating', '<=', 5)
    .clearSelect()
    .select([sql<number>`count(*)`.as('count'), sql<number | null>`avg(rating)`.as('average')])
    .executeTakeFirstOrThrow();
}
