import { keepPreviousData } from '@tanstack/react-query';
import { type UseGetOneHookValue, type UseGetOneOptions, useGetOne } from 'react-admin';
import { ONLY, type Row } from '../api/data-provider.ts';

/** Reads a resource that is the only one of its kind, and a list as `{ items }`. An answer stays until the next comes. */
export function useOnly<Answer>(
  resource: string,
  query?: object,
  options?: UseGetOneOptions,
): UseGetOneHookValue<Row<Answer>> {
  return useGetOne(resource, { ...ONLY, meta: { query } }, { placeholderData: keepPreviousData, ...options });
}
