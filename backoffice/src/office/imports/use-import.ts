import { mergeChoices } from '@motorcycle-parts/shared/office/imports/column-choices';
import type { Answers, ColumnChoice, Import } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';

const POLL_MILLISECONDS = 600;

export function isBusy(record: Import | undefined): boolean {
  return record?.status === 'reading' || record?.status === 'applying';
}

export function importPath(id: string): string {
  return `/imports/${encodeURIComponent(id)}`;
}

export function importAddress({ _id }: Import): string {
  return `/import?id=${_id}`;
}

export function useImport(id: string): UseQueryResult<Import> {
  return useQuery({
    queryKey: ['imports', id],
    queryFn: () => api<Import>(importPath(id)),
    refetchInterval: ({ state }) => isBusy(state.data) && POLL_MILLISECONDS,
  });
}

/** A call that moves the import on. Its answer is the import's new state. */
function useStep<Input>(
  id: string,
  call: (input: Input) => Promise<Import>,
): UseMutationResult<Import, Error, Input> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: call,
    onSuccess: (record) => queryClient.setQueryData(['imports', id], record),
    onError: () => queryClient.invalidateQueries({ queryKey: ['imports', id] }),
  });
}

export function usePreviewAgain({ _id }: Import): UseMutationResult<Import, Error, Answers> {
  return useStep(_id, (body) => api(importPath(_id), { method: 'PUT', body }));
}

export function useApply({ _id }: Import): UseMutationResult<Import, Error, void> {
  return useStep(_id, () => api(`${importPath(_id)}/apply`, { method: 'POST' }));
}

export function withColumns(answers: Answers, choices: ColumnChoice[]): Answers {
  return { ...answers, columns: mergeChoices(answers.columns ?? [], choices) };
}
