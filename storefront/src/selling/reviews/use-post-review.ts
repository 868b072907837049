import { api } from '@motorcycle-parts/shared/platform/api/client';
import { onceSender, type Sent } from '@motorcycle-parts/shared/platform/attempts/send-once';
import type { NewReview } from '@motorcycle-parts/shared/selling/reviews/review-schemas';
import { useState } from 'react';
import { getQueryClient } from '../../platform/api/query-client.ts';

export const REVIEW_FORM = 'review';
export const EARLIER_REVIEWS = ['earlier reviews'];

export function usePostReview(): (review: NewReview) => Promise<Sent<unknown>> {
  const [send] = useState(() => onceSender(REVIEW_FORM));
  return (body) =>
    send([body.partId ?? 'shop'], (headers) => api('/review', { method: 'POST', body, headers })).finally(
      () => void getQueryClient().invalidateQueries({ queryKey: EARLIER_REVIEWS }),
    );
}
