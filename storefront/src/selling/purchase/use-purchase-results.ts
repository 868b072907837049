import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { SearchResults } from '@motorcycle-parts/shared/catalogue/search/search-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { partsOnSale } from '../../catalogue/parts/parts-on-sale.ts';
import { type CatalogueQuery, PURCHASE, searchPath } from '../../catalogue/search/catalogue-query.ts';
import { queryClient } from '../../platform/api/query-client.ts';
import type { Answer } from '../../platform/ui/use-answer.ts';
import { chosenPartId } from './chosen-part.ts';

/** The pick is fetched by itself, as it may be on another page. */
async function withPickFirst(path: string, id: string, bike: KnownBike | null): Promise<SearchResults> {
  const [results, picked] = await Promise.all([api<SearchResults>(path), partsOnSale([id], bike)]);
  return { ...results, parts: [...picked, ...results.parts.filter((part) => part._id !== id)] };
}

/** On plain /purchase, the part whose Buy Now led here comes first. */
export function usePurchaseResults(
  query: CatalogueQuery,
  bike: KnownBike | null,
): { answer: Answer<SearchResults>; pickId: string | null } {
  const [clickedId] = useState(chosenPartId);
  const pickId = Object.values(query).some(Boolean) ? null : clickedId;
  const path = searchPath(PURCHASE, query, bike);
  // A search is reported once, however it is filtered or refreshed afterwards.
  const reported = useRef('');

  const { data, error, isPlaceholderData, refetch } = useQuery(
    {
      queryKey: ['parts', 'search', path, pickId],
      queryFn: () => {
        if (pickId) return withPickFirst(path, pickId, bike);
        const submitted = reported.current !== query.q;
        reported.current = query.q;
        return api<SearchResults>(`${path}&submitted=${submitted}`);
      },
      placeholderData: keepPreviousData,
    },
    queryClient,
  );
  return { answer: { data, error: data ? null : error, stale: isPlaceholderData, reload: refetch }, pickId };
}
