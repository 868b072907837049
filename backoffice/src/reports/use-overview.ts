import { api } from '@motorcycle-parts/shared/api/client';
import type { Overview } from '@motorcycle-parts/shared/reports/report-schemas';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';

const MINUTE = 60_000;

export function useOverview(): UseQueryResult<Overview> {
  return useQuery({
    queryKey: ['overview'],
    queryFn: () => api<Overview>('/reports/overview'),
    refetchInterval: MINUTE,
  });
}
