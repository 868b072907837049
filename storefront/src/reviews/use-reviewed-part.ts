import { apiPage } from '@motorcycle-parts/shared/api/client';
import type { Part } from '@motorcycle-parts/shared/parts/part-schemas';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { queryClient } from '../api/query-client.ts';

/** The part that the address names as `?part=`, if it is still sold, until the customer picks another or none. */
export function useReviewedPart(): [Part | null, (part: Part | null) => void] {
  const [picked, setPicked] = useState<Part | null>();
  const id = new URLSearchParams(location.search).get('part');
  const { data } = useQuery(
    {
      queryKey: ['parts', 'reviewed', id],
      queryFn: () => apiPage<Part>('/parts', { range: [0, 0], filter: { _id: [id] } }),
      enabled: Boolean(id),
    },
    queryClient,
  );
  return [picked === undefined ? (data?.items[0] ?? null) : picked, setPicked];
}
