import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { partsOnSale } from '../../catalogue/parts/parts-on-sale.ts';
import { getQueryClient } from '../../platform/api/query-client.ts';

export interface ReviewedPart {
  part: Part | null;
  /** True when the address names a part that cannot be had, so that the review would be of the shop. */
  lost: boolean;
  /** True until the part that the address names has come. */
  awaited: boolean;
  setPart: (part: Part | null) => void;
}

/** The part that the address names as `?part=`, until the customer picks another or none. */
export function useReviewedPart(): ReviewedPart {
  const [picked, setPart] = useState<Part | null>();
  const id = new URLSearchParams(location.search).get('part') ?? '';
  const { data, isFetched } = useQuery(
    { queryKey: ['parts', 'on sale', [id]], queryFn: () => partsOnSale([id]), enabled: id !== '' },
    getQueryClient(),
  );
  if (picked !== undefined) return { part: picked, lost: false, awaited: false, setPart };
  const part = data?.[0] ?? null;
  return { part, lost: isFetched && !part, awaited: id !== '' && !isFetched, setPart };
}
