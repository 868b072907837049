import type { ReviewFilter } from '@motorcycle-parts/shared/selling/reviews/review-schemas';
import { type RawBuilder, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import type { Database } from '../../platform/database/tables.ts';
import { holdsWords, wordsOf } from '../../platform/database/text.ts';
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
}

type ReviewQuery = SelectQueryBuilder<{ reviews: ReviewRow }, 'reviews', ReviewRow>;

/**
 * An account's latest review of a part takes the place of its earlier ones. They stay replaced when that one is
 * hidden or deleted, or the owner could pick the rating that she likes best.
 */
const REPLACED = sql<boolean>`exists (select 1 from reviews later
  where later.user_id = reviews.user_id and later.part_id = reviews.part_id and later.id > reviews.id)`;

function isShownPart(forModerator: boolean): RawBuilder<SqlBool> {
  return sql`parts.deleted_at is null ${forModerator ? sql`` : sql`and parts.hidden = 0`}`;
}

/** The email address is not searched, or anyone could work out a masked address letter by letter. */
function hasWord(word: string, forModerator: boolean): RawBuilder<SqlBool> {
  const inName = holdsWords('name_key', word);
  return sql`(${holdsWords('search_text', word)}
    or user_id in (select id from users where ${inName})
    or part_id in (select id from parts where ${inName} and ${isShownPart(forModerator)}))`;
}

/** The names are subqueries and not joins, so that a count does not look them up. */
function currentReviews(
  db: Database,
  { visibility = 'visible', q }: ReviewFilter,
  forModerator: boolean,
): ReviewQuery {
  const ofWriter = (column: string, otherwise: string): RawBuilder<string> =>
    sql`coalesce((select ${sql.ref(column)} from users where users.id = reviews.user_id), ${sql.ref(otherwise)})`;
  const ofPart = (column: string): RawBuilder<string | null> =>
    sql`(select ${sql.ref(column)} from parts where parts.id = reviews.part_id and ${isShownPart(forModerator)})`;
  let reviews = db
    .selectFrom('reviews')
    .select(['id', 'email', 'part_id', 'rating', 'comment', 'hidden', 'sample', 'created_at'])
    .select([
      ofWriter('users.name', 'reviews.name').as('name'),
      ofWriter('users.name_key', 'reviews.search_text').as('name_key'),
      ofPart('parts.name').as('part_name'),
      ofPart('parts.slug').as('part_slug'),
      sql<Flag>`case when ${REPLACED} then 1 else 0 end`.as('replaced'),
    ])
    .where('reviews.deleted_at', 'is', null);
  for (const word of q ? wordsOf(q) : []) reviews = reviews.where(hasWord(word, forModerator));
  if (visibility !== 'all') reviews = reviews.where('reviews.hidden', '=', flag(visibility === 'hidden'));
  if (visibility === 'visible') reviews = reviews.where(({ not }) => not(REPLACED));
  return db.selectFrom(reviews.as('reviews')).selectAll() as unknown as ReviewQuery;
}

export function filteredReviews(db: Database, filter: ReviewFilter, forModerator = false): ReviewQuery {
  let reviews = currentReviews(db, filter, forModerator);
  if (filter.partId) reviews = reviews.where('part_id', '=', rowId(filter.partId));
  return reviews;
}
