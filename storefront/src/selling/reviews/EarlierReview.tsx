import { forgetAttempt, unheardSuccesses } from '@motorcycle-parts/shared/platform/attempts/unanswered';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { Notice } from '../../platform/ui/Notice.tsx';
import { EARLIER_REVIEWS, REVIEW_FORM } from './use-post-review.ts';

/** Tells of a review that was added, though its answer never came. */
export function EarlierReview(): ReactNode {
  const { data: attempts = [], refetch } = useQuery(
    { queryKey: EARLIER_REVIEWS, queryFn: () => unheardSuccesses(REVIEW_FORM) },
    getQueryClient(),
  );

  function acknowledge(): void {
    for (const attempt of attempts) forgetAttempt(attempt);
    refetch();
  }

  return (
    attempts.length > 0 && (
      <Notice>
        Your earlier review went through, so there is no need to write it again.{' '}
        <button type="button" className="link" onClick={acknowledge}>
          Dismiss
        </button>
      </Notice>
    )
  );
}
