import { apiPage, type PageQuery } from '@motorcycle-parts/shared/platform/api/client';
import { useInfiniteQuery } from '@tanstack/react-query';
import { useDeferredValue, useEffect } from 'react';
import { place } from '../browser/place.ts';
import { getQueryClient } from './query-client.ts';

const REVALIDATE_MS = 60_000;

interface ListRequest {
  /** The first part of the query key, such as 'orders'. Invalidating that key reloads the list. */
  name: string;
  path: string;
  pageSize: number;
  filter?: PageQuery['filter'];
}

export interface List<Item> {
  /** Undefined until the first page has come. */
  items: Item[] | undefined;
  total: number;
  error: Error | null;
  reload: () => void;
  hasMore: boolean;
  loadMore: () => void;
  more: 'idle' | 'loading' | 'failed';
}

/** A list that the server pages, and that grows on request. */
export function useList<Item extends { _id: string }>(request: ListRequest): List<Item> {
  const { name, path, pageSize, filter } = request;
  const query = useInfiniteQuery(
    {
      queryKey: [name, path, pageSize, filter],
      queryFn: ({ pageParam: first, signal }) =>
        apiPage<Item>(path, { range: [first, first + pageSize - 1], filter }, { signal }),
      initialPageParam: 0,
      getNextPageParam: ({ total }, _pages, first) => (first + pageSize < total ? first + pageSize : null),
      refetchInterval: REVALIDATE_MS,
    },
    getQueryClient(),
  );
  const loaded = query.data?.pages.length ?? 0;
  // After Back, the list grows again to the length that it had.
  const behind = loaded < (place[name] ?? 0) && query.hasNextPage && !query.isFetching && !query.isError;
  useEffect(() => {
    if (behind) query.fetchNextPage();
  });
  // Deferred, so that React draws a page of cards in slices and a slow phone still answers a tap.
  const pages = useDeferredValue(query.data?.pages);
  // A row that is added between two requests shifts the rest, so two pages can hold the same row.
  const byId = pages && new Map(pages.flatMap(({ items }) => items.map((item) => [item._id, item] as const)));
  const settled = query.isFetchNextPageError ? 'failed' : 'idle';

  return {
    items: byId && [...byId.values()],
    total: pages?.at(-1)?.total ?? 0,
    error: query.error,
    reload: () => query.refetch(),
    hasMore: query.hasNextPage,
    loadMore() {
      place[name] = loaded + 1;
      query.fetchNextPage();
    },
    more: query.isFetchingNextPage ? 'loading' : settled,
  };
}
