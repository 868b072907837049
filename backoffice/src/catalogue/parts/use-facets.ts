import type { SearchResults } from '@motorcycle-parts/shared/catalogue/search/search-schemas';
import { useOnly } from '../../platform/records/use-only.ts';

/** The brands and categories that the shop's parts have, hidden parts too. Undefined until they are known. */
export function useFacets(): SearchResults['facets'] | undefined {
  return useOnly<SearchResults>('search', { range: '[0,0]', filter: '{"visibility":"all"}' }).data?.facets;
}
