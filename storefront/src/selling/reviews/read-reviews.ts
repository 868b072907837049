import type { Page } from '@motorcycle-parts/shared/platform/api/client';
import type { Review } from '@motorcycle-parts/shared/selling/reviews/review-schemas';
import type { AstroGlobal } from 'astro';
import { addressOf } from '../../catalogue/fitment/bike-address.ts';
import { lastPage } from '../../catalogue/search/catalogue-query.ts';
import { readPage } from '../../platform/api/page-api.ts';

export interface ReviewsPage {
  reviews: Review[];
  page: number;
  last: number;
}

const PER_PAGE = 8;

/** A page past the last gives the last. */
export async function readReviews(astro: AstroGlobal, partId: string, wanted: number): Promise<ReviewsPage> {
  function reviewsOn(page: number): Promise<Page<Review>> {
    const range = JSON.stringify([(page - 1) * PER_PAGE, page * PER_PAGE - 1]);
    return readPage(astro, addressOf('/review', { filter: JSON.stringify({ partId }), range }));
  }

  const found = await reviewsOn(wanted);
  const last = lastPage({ pageSize: PER_PAGE }, found.total);
  const page = Math.min(wanted, last);
  const { items: reviews } = page === wanted ? found : await reviewsOn(page);
  return { reviews, page, last };
}
