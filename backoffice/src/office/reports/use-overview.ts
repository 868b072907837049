import type { Overview } from '@motorcycle-parts/shared/office/reports/report-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';

const MINUTE = 60_000;

export function useOverview(): UseQueryResult<Overview> {
  return useQuery({
    queryKey: ['overview'],
    queryFn: () => api<Overview>('/reports/overview'),
    refetchInterval: MINUTE,
  });
}
