import type { NewReview, Review } from '@motorcycle-parts/shared/reviews/review-schemas';
import { maskEmail } from '@motorcycle-parts/shared/users/email';
import type { Database } from '../database/tables.ts';
import { searchText } from '../database/text.ts';
import { flag, now } from '../database/values.ts';
import { notFound } from '../http/refusal.ts';
import type { ReviewRow } from './review-tables.ts';

/** A review without a user is a sample. */
export interface Author {
  id: number | null;
  name: string;
  email: string;
}

export function reviewView(row: ReviewRow, forAdmin: boolean): Review {
  return {
    _id: String(row.id),
    name: row.name,
    email: forAdmin ? row.email : maskEmail(row.email),
    rating: row.rating,
    comment: row.comment,
    sample: Boolean(row.sample),
    createdAt: row.created_at,
  };
}

export async function addReview(
  db: Database,
  author: Author,
  { rating, comment }: NewReview,
): Promise<number> {
  const { id } = await db
    .insertInto('reviews')
    .values({
      user_id: author.id,
      name: author.name,
      email: author.email,
      rating,
      comment,
      sample: flag(author.id === null),
      // Without the address: anyone may search reviews, and could spell a masked address out letter by letter.
      search_text: searchText(author.name, comment),
      created_at: now(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function deleteReview(db: Database, id: number): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable('reviews')
    .set({ deleted_at: now() })
    .where('id', '=', id)
    .where('deleted_at', 'is', null)
    .executeTakeFirstOrThrow();
  if (!numUpdatedRows) throw notFound('review');
}
