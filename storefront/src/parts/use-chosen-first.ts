import { apiPage } from '@motorcycle-parts/shared/api/client';
import type { Part } from '@motorcycle-parts/shared/parts/part-schemas';
import { useQuery } from '@tanstack/react-query';
import { queryClient } from '../api/query-client.ts';
import type { List } from '../api/use-list.ts';

/** Moves one part to the front. It is fetched by itself, as it may be on a page that is not loaded. */
export function useChosenFirst(list: List<Part>, id: string | null): List<Part> {
  const { data, isLoading } = useQuery(
    {
      queryKey: ['parts', 'chosen', id],
      queryFn: () => apiPage<Part>('/parts', { range: [0, 0], filter: { _id: [id] } }),
      enabled: id !== null,
    },
    queryClient,
  );
  if (isLoading) return { ...list, items: undefined };
  const chosen = list.items?.find((part) => part._id === id) ?? data?.items[0];
  if (!chosen || !list.items) return list;
  return { ...list, items: [chosen, ...list.items.filter((part) => part !== chosen)] };
}
