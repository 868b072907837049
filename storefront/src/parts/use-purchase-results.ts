import { api, apiPage } from '@motorcycle-parts/shared/api/client';
import type { KnownBike } from '@motorcycle-parts/shared/fitment/fitment-schemas';
import type { Part } from '@motorcycle-parts/shared/parts/part-schemas';
import type { SearchResults } from '@motorcycle-parts/shared/search/search-schemas';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { queryClient } from '../api/query-client.ts';
import { bikeParameter } from '../fitment/bike-address.ts';
import { type CatalogueQuery, PURCHASE, searchPath } from '../search/catalogue-query.ts';
import type { Answer } from '../ui/use-answer.ts';
import { chosenPartId } from './chosen-part.ts';

/** The pick is fetched by itself, as it may be on another page. */
async function withPickFirst(path: string, id: string, bike: KnownBike | null): Promise<SearchResults> {
  const [results, { items }] = await Promise.all([
    api<SearchResults>(path),
    apiPage<Part>(`/parts?${bikeParameter(bike)}`, { range: [0, 0], filter: { _id: [id] } }),
  ]);
  return { ...results, parts: [...items, ...results.parts.filter((part) => part._id !== id)] };
}

/** On plain /purchase, the part whose Buy Now led here comes first. */
export function usePurchaseResults(
  query: CatalogueQuery,
  bike: KnownBike | null,
): { answer: Answer<SearchResults>; pickId: string | null } {
  const [clickedId] = useState(chosenPartId);
  const pickId = Object.values(query).some(Boolean) ? null : clickedId;
  const path = searchPath(PURCHASE, query, bike);

  const { data, error, isPlaceholderData, refetch } = useQuery(
    {
      queryKey: ['parts', 'search', path, pickId],
      queryFn: ({ queryKey }) => {
        if (pickId) return withPickFirst(path, pickId, bike);
        // Refreshing an answer is not searching again.
        return api<SearchResults>(`${path}&submitted=${!queryClient.getQueryData(queryKey)}`);
      },
      placeholderData: keepPreviousData,
    },
    queryClient,
  );
  return { answer: { data, error: data ? null : error, stale: isPlaceholderData, reload: refetch }, pickId };
}
