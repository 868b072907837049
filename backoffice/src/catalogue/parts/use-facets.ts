import type { SearchResults } from '@motorcycle-parts/shared/catalogue/search/search-schemas';
import type { Asked } from '../../platform/layout/States.tsx';
import { useOnly } from '../../platform/records/use-only.ts';

/** The brands and categories that the shop's parts have, hidden parts too. */
export function useFacets(): Asked & { facets?: SearchResults['facets'] } {
  const { data, error, refetch } = useOnly<SearchResults>('search', {
    range: '[0,0]',
    filter: '{"visibility":"all"}',
  });
  return { facets: data?.facets, error, refetch };
}
