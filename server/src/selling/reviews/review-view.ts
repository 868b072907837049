import { maskEmail } from '@motorcycle-parts/shared/people/users/email';
import type { Review } from '@motorcycle-parts/shared/selling/reviews/review-schemas';
import { sql } from 'kysely';
import type { Database } from '../../platform/database/tables.ts';
import { HAS_INVOICE, ofAccount } from '../orders/find-orders.ts';
import type { ReviewRow } from './find-reviews.ts';

/** Finds the reviews whose writer has bought the part. This is not stored, since the purchase may follow the review. */
async function verifiedAmong(db: Database, rows: ReviewRow[]): Promise<Set<number>> {
  const verified = await db
    .selectFrom('reviews')
    .innerJoin('orders', (join) => join.on(ofAccount(sql.ref('reviews.user_id'))))
    .innerJoin('order_lines', 'order_lines.order_id', 'orders.id')
    .select('reviews.id')
    .where('reviews.id', 'in', [0, ...rows.map(({ id }) => id)])
    .whereRef('order_lines.part_id', '=', 'reviews.part_id')
    .where(HAS_INVOICE)
    .where('orders.fulfilment_status', '!=', 'cancelled')
    .execute();
  return new Set(verified.map(({ id }) => id));
}

export async function reviewViews(db: Database, rows: ReviewRow[], forModerator: boolean): Promise<Review[]> {
  const verified = await verifiedAmong(db, rows);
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
