import { DASHBOARD_ROUTES } from '@motorcycle-parts/shared/people/users/dashboard-routes';
import type { Review } from '@motorcycle-parts/shared/selling/reviews/review-schemas';
import { type ReactNode, useEffect } from 'react';
import { ShowMore } from '../../platform/api/ShowMore.tsx';
import { useList } from '../../platform/api/use-list.ts';
import { buttonClass } from '../../platform/ui/Button.tsx';
import { Empty, Loading } from '../../platform/ui/States.tsx';
import { ReviewCard } from './ReviewCard.tsx';

export function ReviewList(): ReactNode {
  const list = useList<Review>({ name: 'reviews', path: '/review', pageSize: 8 });
  const { items, error } = list;

  // As specified, a failure is only logged.
  useEffect(() => {
    if (error) console.error('The reviews could not be loaded.', error);
  }, [error]);

  if (!items) return error ? null : <Loading />;
  if (items.length === 0) {
    return (
      <Empty title="No reviews yet" text="Bought something here? Tell other riders how it went.">
        <a href={`/dashboard/${DASHBOARD_ROUTES.addReview}`} className={buttonClass({ look: 'outline' })}>
          Write the first review
        </a>
      </Empty>
    );
  }
  return (
    <>
      <div className="grid gap-4 sm:grid-cols-2 lg:grid-cols-4 xl:gap-6">
        {items.map((review) => (
          <ReviewCard key={review._id} review={review} />
        ))}
      </div>
      <ShowMore list={list} noun="reviews" />
    </>
  );
}
