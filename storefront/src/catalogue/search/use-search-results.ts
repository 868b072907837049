import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { SearchResults } from '@motorcycle-parts/shared/catalogue/search/search-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useRef } from 'react';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { partsOnSale } from '../parts/parts-on-sale.ts';
import { useIsTrade } from '../prices/use-is-trade.ts';
import { type CatalogueQuery, searchPath } from './catalogue-query.ts';
import type { Browsing } from './use-browsing.ts';

/** The search that the server made when it rendered the page. */
export interface RenderedSearch {
  query: CatalogueQuery;
  bike: KnownBike | null;
  results: SearchResults;
  /** Set if the browser has said that it is a trade customer's. `results` has the public's prices all the same. */
  ownPrices?: boolean;
}

interface Options {
  /** The id of a part to show before the results. */
  pickId?: string | null;
  rendered?: RenderedSearch;
}

/** The picked part is fetched by itself, as it may be on another page of the results. */
async function withPickFirst(path: string, id: string, bike: KnownBike | null): Promise<SearchResults> {
  const [results, picked] = await Promise.all([api<SearchResults>(path), partsOnSale([id], bike)]);
  return { ...results, parts: [...picked, ...results.parts.filter((part) => part._id !== id)] };
}

/** The parts that a listing shows. The previous results stay, as placeholder data, until the next have come. */
export function useSearchResults(
  { listing, query }: Browsing,
  bike: KnownBike | null,
  { pickId, rendered }: Options,
): UseQueryResult<SearchResults> {
  const path = searchPath(listing, query, bike);
  // For a trade customer the rendered results only hold the place of her own.
  const isTrade = useIsTrade();
  const awaitsOwn = Boolean(rendered && (rendered.ownPrices || isTrade));
  const isRendered = rendered && !awaitsOwn && path === searchPath(listing, rendered.query, rendered.bike);
  const lastWords = useRef(rendered?.query.q ?? '');

  function search(): Promise<SearchResults> {
    if (pickId) return withPickFirst(path, pickId, bike);
    // The server counts submitted searches that find nothing. Filtering or refreshing the same words is not another.
    const submitted = lastWords.current !== query.q;
    lastWords.current = query.q;
    return api<SearchResults>(`${path}&submitted=${submitted}`);
  }

  return useQuery(
    {
      queryKey: ['parts', 'search', path, pickId, awaitsOwn],
      queryFn: search,
      initialData: isRendered ? rendered.results : undefined,
      refetchOnMount: !isRendered,
      placeholderData: (previous) => (awaitsOwn ? (previous ?? rendered?.results) : previous),
    },
    getQueryClient(),
  );
}
