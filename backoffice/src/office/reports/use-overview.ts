import type { Overview } from '@motorcycle-parts/shared/office/reports/report-schemas';
import type { UseGetOneHookValue } from 'react-admin';
import type { Row } from '../../platform/api/data-provider.ts';
import { useOnly } from '../../platform/records/use-only.ts';

/** What needs doing, refreshed every minute. The whole team may read it. */
export function useOverview(): UseGetOneHookValue<Row<Overview>> {
  return useOnly('reports/overview', undefined, { refetchInterval: 60_000 });
}
