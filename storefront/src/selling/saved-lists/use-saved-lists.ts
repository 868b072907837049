import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { SavedList } from '@motorcycle-parts/shared/selling/saved-lists/saved-list-schemas';
import { type UseMutationResult, type UseQueryResult, useMutation, useQuery } from '@tanstack/react-query';
import { useAccount } from '../../people/sessions/use-account.ts';
import { getQueryClient } from '../../platform/api/query-client.ts';

const KEY = 'saved lists';

export function useSavedLists(): UseQueryResult<SavedList[]> {
  const email = useAccount()?.email;
  return useQuery(
    { queryKey: [KEY, email], queryFn: () => api<SavedList[]>('/saved-lists'), enabled: Boolean(email) },
    getQueryClient(),
  );
}

export interface ListWrite {
  method: 'POST' | 'PUT' | 'DELETE';
  id?: string;
  body?: object;
}

/** The lists are read again after a refusal too, since another tab may have caused it. */
export function useListWrite(onDone: () => void): UseMutationResult<unknown, Error, ListWrite> {
  return useMutation(
    {
      mutationFn: ({ id, ...call }: ListWrite) => api(id ? `/saved-lists/${id}` : '/saved-lists', call),
      onSuccess: onDone,
      onSettled: () => getQueryClient().invalidateQueries({ queryKey: [KEY] }),
    },
    getQueryClient(),
  );
}
