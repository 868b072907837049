import type { ReactElement } from 'react';
import { useListContext } from 'react-admin';
import { Tabs } from '../layout/Tabs.tsx';

interface Props {
  source: string;
  label: string;
  /** The tab without a value shows everything. */
  tabs: { value: string | boolean | undefined; label: string; count?: number }[];
}

export function FilterTabs({ source, label, tabs }: Props): ReactElement {
  const { filterValues, setFilters } = useListContext();
  return (
    <Tabs
      label={label}
      tabs={tabs}
      value={filterValues[source]}
      onChange={(value) => setFilters({ ...filterValues, [source]: value })}
      sx={{ p: { xs: 1, sm: 1.5 }, borderBottom: 1, borderColor: 'divider' }}
    />
  );
}
