import type { SearchResults } from '@motorcycle-parts/shared/catalogue/search/search-schemas';
import { api, type PageQuery } from '@motorcycle-parts/shared/platform/api/client';

/** Unlike the plain list of parts, this says when it had to loosen the search. */
export function searchParts(query: PageQuery): Promise<SearchResults> {
  const parameters = Object.entries(query).map(([name, value]) => [name, JSON.stringify(value)]);
  return api(`/search?${new URLSearchParams(parameters)}`);
}
