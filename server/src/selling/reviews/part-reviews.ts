import type { Rating, ReviewsPage } from '@motorcycle-parts/shared/selling/reviews/review-schemas';
import { sql } from 'kysely';
import { prepared } from '../../platform/database/prepared.ts';
import type { Database } from '../../platform/database/tables.ts';
import { filteredReviews } from './find-reviews.ts';
import { reviewViews } from './review-view.ts';

const PER_PAGE = 8;
/** Ratings from 1 to 5. Others are stored, but do not count. */
const STARS = sql`case when rating between 1 and 5 then rating end`;

const selectTotals = prepared((db, { partId }: { partId: number }) =>
  filteredReviews(db, {})
    .where('part_id', '=', partId)
    .clearSelect()
    .select([
      sql<number>`count(*)`.as('total'),
      sql<number>`count(${STARS})`.as('count'),
      sql<number | null>`avg(${STARS})`.as('average'),
    ]),
);

const selectPage = prepared((db, { partId, first }: { partId: number; first: number }) =>
  filteredReviews(db, {})
    .where('part_id', '=', partId)
    .orderBy('id', 'desc')
    .limit(sql.lit(PER_PAGE))
    .offset(first),
);

async function totalsOf(db: Database, partId: number): Promise<{ total: number; rating: Rating }> {
  const [{ total = 0, count = 0, average = null } = {}] = await selectTotals(db, { partId });
  return { total, rating: { count, average } };
}

export async function ratingOf(db: Database, partId: number): Promise<Rating> {
  return (await totalsOf(db, partId)).rating;
}

/** The newest come first. A page past the last gives the last. */
export async function reviewsOfPart(db: Database, partId: number, wanted: number): Promise<ReviewsPage> {
  const { total, rating } = await totalsOf(db, partId);
  const last = Math.max(Math.ceil(total / PER_PAGE), 1);
  const page = Math.min(wanted, last);
  if (total === 0) return { rating, reviews: [], page, last };
  const rows = await selectPage(db, { partId, first: (page - 1) * PER_PAGE });
  return { rating, reviews: await reviewViews(db, rows, false), page, last };
}
