import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { type UseGetListHookValue, useGetList } from 'react-admin';
import { useCan } from '../../people/roles/Can.tsx';
import type { Row } from '../../platform/api/data-provider.ts';

const ALL = {
  pagination: { page: 1, perPage: LIMITS.suppliers },
  sort: { field: 'name', order: 'ASC' },
} as const;

/** Every supplier, in the order of the names. A role that does not buy asks for none. */
export function useSuppliers<Item = { name: string }>(): UseGetListHookValue<Row<Item>> {
  return useGetList('suppliers', ALL, { enabled: useCan('buying.manage') });
}

/** The suppliers' names by their ids. It is empty until they have come. */
export function useSupplierNames(): Map<string, string> {
  return new Map(useSuppliers().data?.map(({ id, name }) => [id, name]));
}
