import { api } from '@motorcycle-parts/shared/platform/api/client';
import { type OrderStage, STAGE_LABELS } from '@motorcycle-parts/shared/selling/orders/order-labels';
import type { OrderCounts } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useListContext } from 'react-admin';
import { FilterTabs } from '../../platform/lists/FilterTabs.tsx';

export function StageTabs(): ReactElement {
  const { q, userId, stage: shown } = useListContext().filterValues;
  const search = String(new URLSearchParams({ ...(q && { q }), ...(userId && { userId }) }));
  const { data: counts } = useQuery({
    // Counting again with each tab keeps the numbers as fresh as the rows.
    queryKey: ['orders', 'counts', search, shown],
    queryFn: () => api<OrderCounts>(`/order/counts?${search}`),
    placeholderData: keepPreviousData,
  });
  const tabs = (Object.keys(STAGE_LABELS) as OrderStage[]).map((stage) => ({
    value: stage === 'all' ? undefined : stage,
    label: STAGE_LABELS[stage],
    count: counts?.[stage],
  }));
  return <FilterTabs source="stage" label="Stage" tabs={tabs} />;
}
