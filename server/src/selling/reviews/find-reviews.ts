import type { ReviewFilter } from '@motorcycle-parts/shared/selling/reviews/review-schemas';
import { type SelectQueryBuilder, sql } from 'kysely';
import type { Database } from '../../platform/database/tables.ts';
import { holdsWords } from '../../platform/database/text.ts';
import { type Flag, flag, rowId } from '../../platform/database/values.ts';
import type { StoredReview } from './review-tables.ts';

/** A review with the names that its writer and its part have today. */
export interface ReviewRow
  extends Pick<
    StoredReview,
    'id' | 'name' | 'email' | 'part_id' | 'rating' | 'comment' | 'hidden' | 'sample' | 'created_at'
  > {
  name_key: string;
  part_name: string | null;
  part_slug: string | null;
  replaced: Flag;
  search_text: string;
}

type ReviewQuery = SelectQueryBuilder<{ reviews: ReviewRow }, 'reviews', ReviewRow>;

/**
 * An account's latest review of a part takes the place of its earlier ones. They stay replaced when that one is
 * hidden or deleted, or the owner could pick the rating that she likes best.
 */
const REPLACED = sql<boolean>`exists (select 1 from reviews later
  where later.user_id = reviews.user_id and later.part_id = reviews.part_id and later.id > reviews.id)`;

/** The email address is not searched, or anyone could work out a masked address letter by letter. */
const SEARCHED = sql<string>`coalesce(users.name_key, '') || ' ' || reviews.search_text || ' ' || coalesce(parts.name_key, '')`;

function currentReviews(
  db: Database,
  { visibility = 'visible' }: ReviewFilter,
  forModerator: boolean,
): ReviewQuery {
  let reviews = db
    .selectFrom('reviews')
    .leftJoin('users', 'users.id', 'reviews.user_id')
    .leftJoin('parts', (join) => {
      const live = join.onRef('parts.id', '=', 'reviews.part_id').on('parts.deleted_at', 'is', null);
      return forModerator ? live : live.on('parts.hidden', '=', 0);
    })
    .select(({ fn }) => [
      'reviews.id',
      'reviews.email',
      'reviews.part_id',
      'reviews.rating',
      'reviews.comment',
      'reviews.hidden',
      'reviews.sample',
      'reviews.created_at',
      fn.coalesce('users.name', 'reviews.name').as('name'),
      fn.coalesce('users.name_key', 'reviews.search_text').as('name_key'),
      'parts.name as part_name',
      'parts.slug as part_slug',
      sql<Flag>`case when ${REPLACED} then 1 else 0 end`.as('replaced'),
      SEARCHED.as('search_text'),
    ])
    .where('reviews.deleted_at', 'is', null);
  if (visibility !== 'all') reviews = reviews.where('reviews.hidden', '=', flag(visibility === 'hidden'));
  if (visibility === 'visible') reviews = reviews.where(({ not }) => not(REPLACED));
  return db.selectFrom(reviews.as('reviews')).selectAll() as unknown as ReviewQuery;
}

export function filteredReviews(db: Database, filter: ReviewFilter, forModerator = false): ReviewQuery {
  let reviews = currentReviews(db, filter, forModerator);
  if (filter.q) reviews = reviews.where(holdsWords('search_text', filter.q));
  if (filter.partId) reviews = reviews.where('part_id', '=', rowId(filter.partId));
  return reviews;
}
