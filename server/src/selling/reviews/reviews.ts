import type { NewReview } from '@motorcycle-parts/shared/selling/reviews/review-schemas';
import type { Updateable } from 'kysely';
import { findPart } from '../../catalogue/parts/find-parts.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { searchText } from '../../platform/database/text.ts';
import { flag, now } from '../../platform/database/values.ts';
import { notFound } from '../../platform/http/refusal.ts';

/** A review without a user is a sample. */
export interface Author {
  id: number | null;
  name: string;
  email: string;
}

export async function addReview(
  db: Database,
  author: Author,
  { rating, comment, partId }: NewReview,
): Promise<number> {
  const part = partId ? await findPart(db, partId) : null;
  if (part === undefined || part?.hidden) throw notFound('part');
  const { id } = await db
    .insertInto('reviews')
    .values({
      user_id: author.id,
      name: author.name,
      email: author.email,
      part_id: part?.id ?? null,
      rating,
      comment,
      sample: flag(author.id === null),
      search_text: author.id === null ? searchText(author.name, comment) : searchText(comment),
      created_at: now(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function changeReview(
  db: Database,
  id: number,
  changes: Updateable<Tables['reviews']>,
): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable('reviews')
    .set(changes)
    .where('id', '=', id)
    .where('deleted_at', 'is', null)
    .executeTakeFirstOrThrow();
  if (!numUpdatedRows) throw notFound('review');
}
