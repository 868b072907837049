import { keepPreviousData } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useGetOne, useListContext } from 'react-admin';
import { ONLY } from '../api/data-provider.ts';
import { FilterTabs } from './filters.tsx';

interface Props<Stage extends string> {
  /** Each stage's label. The one named `all` shows everything. */
  labels: Record<Stage, string>;
  /** Stages that most shops never have, which get a tab only while they have rows. */
  rare?: NoInfer<Stage>[];
}

/** A list's tabs for its filter `stage`, counted by its resource's `counts` under the other filters. */
export function StageTabs<Stage extends string>({ labels, rare = [] }: Props<Stage>): ReactElement {
  const { resource, filterValues } = useListContext();
  const { stage: shown, q, userId } = filterValues;
  // The stage is in the key, so that each change of tab counts again and the numbers are as fresh as the rows.
  const meta = { shown, query: { ...(q && { q }), ...(userId && { userId }) } };
  const { data } = useGetOne(`${resource}/counts`, { ...ONLY, meta }, { placeholderData: keepPreviousData });
  const countOf = (stage: Stage): number | undefined => data?.[stage];
  const tabs = (Object.keys(labels) as Stage[])
    .filter((stage) => !rare.includes(stage) || stage === shown || countOf(stage))
    .map((stage) => ({
      value: stage === 'all' ? undefined : stage,
      label: labels[stage],
      count: countOf(stage),
    }));
  return <FilterTabs source="stage" label="Stage" tabs={tabs} />;
}
