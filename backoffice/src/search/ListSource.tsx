import { apiPage, type PageQuery } from '@motorcycle-parts/shared/api/client';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { type DataProvider, DataProviderContext, ResourceContextProvider } from 'react-admin';
import { dataProvider } from '../api/data-provider.ts';

interface Props {
  /** The list's path in the API. */
  resource: string;
  /** Has the last word on what is asked. Keep it the same between renders. */
  refine?: (query: PageQuery) => PageQuery;
  children: ReactNode;
}

/** Feeds the list inside it straight from the API. */
export function ListSource({ resource, refine, children }: Props): ReactElement {
  const provider = useMemo(
    (): DataProvider => ({
      ...dataProvider,
      async getList(path, { pagination: { page, perPage } = { page: 1, perPage: 25 }, sort, filter }) {
        const query: PageQuery = {
          range: [(page - 1) * perPage, page * perPage - 1],
          sort: sort && [sort.field, sort.order],
          filter,
        };
        const { items, total } = await apiPage<{ _id: string }>(`/${path}`, refine?.(query) ?? query);
        return { data: items.map((item) => ({ ...item, id: item._id }) as never), total };
      },
    }),
    [refine],
  );

  return (
    <DataProviderContext value={provider}>
      <ResourceContextProvider value={resource}>{children}</ResourceContextProvider>
    </DataProviderContext>
  );
}
