import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import SearchIcon from '@mui/icons-material/Search';
import type { ReactElement } from 'react';
import { FilterButton, FilterContext, SelectInput, TextInput, useListContext } from 'react-admin';
import { choicesOf } from '../forms/inputs.tsx';
import { Tabs } from '../layout/Tabs.tsx';

export function listAddress(resource: string, filter: object): string {
  return `/${resource}?${new URLSearchParams({ filter: JSON.stringify(filter) })}`;
}

export const SEARCH_PROPS = {
  input: { startAdornment: <SearchIcon fontSize="small" sx={{ mr: 1, color: 'text.secondary' }} /> },
  htmlInput: { maxLength: LIMITS.search },
};

/** The search box among a List's `filters`. `finds` says what it looks in. */
export function searchFilter(finds: string): ReactElement {
  return (
    <TextInput
      key="q"
      source="q"
      alwaysOn
      type="search"
      label="Search"
      placeholder={finds}
      slotProps={SEARCH_PROPS}
    />
  );
}

/** Stands last among a List's `filters`, and offers these of them. The others show only if the address has them. */
export function MoreFilters({
  offered,
}: {
  source: string;
  alwaysOn: true;
  offered: ReactElement[];
}): ReactElement {
  return (
    <FilterContext value={offered}>
      <FilterButton disableSaveQuery size="medium" variant="text" />
    </FilterContext>
  );
}

export const visibilityFilter = (
  <SelectInput
    key="visibility"
    source="visibility"
    alwaysOn
    emptyText="All"
    choices={choicesOf({ visible: 'In the shop', hidden: 'Hidden' })}
  />
);

interface Props {
  source: string;
  label: string;
  /** The tab without a value shows everything. */
  tabs: { value: string | boolean | undefined; label: string; count?: number }[];
}

export const LIST_TABS = { p: { xs: 1, sm: 1.5 }, borderBottom: 1, borderColor: 'divider' };

export function FilterTabs({ source, label, tabs }: Props): ReactElement {
  const { filterValues, setFilters } = useListContext();
  return (
    <Tabs
      label={label}
      tabs={tabs}
      value={filterValues[source]}
      onChange={(value) => setFilters({ ...filterValues, [source]: value })}
      sx={LIST_TABS}
    />
  );
}

const FAILURE_TABS = [
  { value: undefined, label: 'All' },
  { value: true, label: 'Failures' },
];

/** For a list of messages that the shop sends. */
export const failureTabs = <FilterTabs source="problems" label="Show" tabs={FAILURE_TABS} />;
