import { type UseGetListOptions, useGetList } from 'react-admin';

/** How many records match a filter. Undefined until it is known. */
export function useCount(resource: string, filter: object, options?: UseGetListOptions): number | undefined {
  return useGetList(resource, { filter, pagination: { page: 1, perPage: 1 } }, options).total;
}
