import { maskEmail } from '@motorcycle-parts/shared/people/users/email';
import type { Review } from '@motorcycle-parts/shared/selling/reviews/review-schemas';
import { sql } from 'kysely';
import { isInList, listOf } from '../../platform/database/bulk.ts';
import { prepared } from '../../platform/database/prepared.ts';
import type { Database } from '../../platform/database/tables.ts';
import { HAS_INVOICE, ofAccount } from '../orders/find-orders.ts';
import type { ReviewRow } from './find-reviews.ts';

/** Finds the reviews whose writer has bought the part. This is not stored, since the purchase may follow the review. */
const selectVerified = prepared((db, { ids }: { ids: unknown }) =>
  db
    .selectFrom('reviews')
    .innerJoin('orders', (join) => join.on(ofAccount(sql.ref('reviews.user_id'))))
    .innerJoin('order_lines', 'order_lines.order_id', 'orders.id')
    .select('reviews.id')
    .where(isInList(db, 'reviews.id', ids))
    .whereRef('order_lines.part_id', '=', 'reviews.part_id')
    .where(HAS_INVOICE)
    .where('orders.fulfilment_status', '!=', 'cancelled'),
);

export async function reviewViews(db: Database, rows: ReviewRow[], forModerator: boolean): Promise<Review[]> {
  const ids = listOf(
    db,
    rows.map(({ id }) => id),
  );
  const verified = new Set((await selectVerified(db, { ids })).map(({ id }) => id));
  return rows.map(({ part_name: name, part_slug: slug, ...row }) => ({
    _id: String(row.id),
    name: row.name,
    email: forModerator ? row.email : maskEmail(row.email),
    rating: row.rating,
    comment: row.comment,
    part: name && slug ? { _id: String(row.part_id), name, slug } : null,
    verified: verified.has(row.id),
    hidden: Boolean(row.hidden),
    replaced: Boolean(row.replaced),
    sample: Boolean(row.sample),
    createdAt: row.created_at,
  }));
}
