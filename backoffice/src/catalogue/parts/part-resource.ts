import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import type { SearchResults } from '@motorcycle-parts/shared/catalogue/search/search-schemas';
import { api, apiPage, type PageQuery } from '@motorcycle-parts/shared/platform/api/client';
import type { GetListResult } from 'react-admin';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { type ListQuery, UNSORTED, withId } from '../../platform/api/data-provider.ts';
import { PartList } from './PartList.tsx';
import { PartCreate, PartPage } from './PartPage.tsx';

/**
 * The server ranks a search only when it is sent no sort, and the REST provider always sends one.
 * With `meta.mayLoosen`, a search that finds nothing may leave words out, and then says so.
 */
async function getPartList(
  { pagination: { page, perPage }, sort, filter, meta }: ListQuery,
  rest: () => Promise<GetListResult>,
): Promise<GetListResult> {
  if (!filter.q) return rest();
  const query: PageQuery = {
    range: [(page - 1) * perPage, page * perPage - 1],
    filter,
    ...(sort.field !== UNSORTED.field && { sort: [sort.field, sort.order] }),
  };
  if (!meta?.mayLoosen) {
    const { items, total } = await apiPage<Part>('/parts', query);
    return { data: items.map(withId), total };
  }
  const search = new URLSearchParams(
    Object.entries(query).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  const { parts, total, loosened } = await api<SearchResults>(`/search?${search}`);
  return { data: parts.map(withId), total, meta: { loosened } };
}

export const partResource: ShopResource = {
  name: 'parts',
  createPath: 'addpart',
  defaultFilter: { visibility: 'all' },
  getList: getPartList,
  label: 'Parts',
  list: PartList,
  create: PartCreate,
  routes: { ':id': PartPage },
  access: { list: 'stock.keep', create: 'parts.edit', edit: 'parts.edit', delete: 'parts.edit' },
};
