import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useDataProvider } from 'react-admin';
import { useParams } from 'react-router-dom';
import type { Row } from './data-provider.ts';

/** The record that the address names. Unlike useGetOne it never starts from a list's older, thinner copy. */
export function useRecord<Item>(resource: string): UseQueryResult<Row<Item>> {
  const { id = '' } = useParams();
  const dataProvider = useDataProvider();
  return useQuery({
    queryKey: [resource, 'record', id],
    queryFn: async () => (await dataProvider.getOne(resource, { id })).data,
    gcTime: 0,
  });
}
