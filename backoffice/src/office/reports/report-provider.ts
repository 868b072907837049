import type { Overview, Sales } from '@motorcycle-parts/shared/office/reports/report-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { type DataProvider, useDataProvider } from 'react-admin';
export const reportMethods = {
  getOverview: () => api<Overview>('/reports/overview'),
  getSales: (days: number) => api<Sales>(`/reports/sales?days=${days}`),
};

export type ReportProvider = DataProvider & typeof reportMethods;

/** What needs doing, refreshed every minute. The whole team may read it. */
export function useOverview(): UseQueryResult<Overview> {
  const provider = useDataProvider<ReportProvider>();
  return useQuery({ queryKey: ['overview'], queryFn: () => provider.getOverview(), refetchInterval: 60_000 });
}
