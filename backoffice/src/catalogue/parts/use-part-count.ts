import { useGetList } from 'react-admin';
import { QUIET } from '../../platform/lists/ListPage.tsx';

/** How many parts match a filter. Undefined until it is known. */
export function usePartCount(filter: object): number | undefined {
  return useGetList('parts', { filter, pagination: { page: 1, perPage: 1 } }, QUIET).total;
}

/** Whether any part has a sale that is running or planned. */
export function useHasSales(): boolean {
  return [usePartCount({ sale: 'running' }), usePartCount({ sale: 'planned' })].some(Boolean);
}
