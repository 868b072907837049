import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { Button } from '@mui/material';
import { createContext, type ReactElement, type ReactNode, useContext, useEffect, useState } from 'react';
import { BulkActionsToolbar, useEvent, useListContext } from 'react-admin';

/** The rows that a bulk action is for. */
interface Scope {
  filter: Record<string, unknown>;
  /** Such as "3 selected parts" or "all 12,345 parts that match". */
  words: string;
}

const ScopeContext = createContext<Scope>({ filter: { id: [] }, words: '' });

/** The list may change behind a dialog, which stays with the rows that it was opened for. */
export function useScope(): Scope {
  return useState(useContext(ScopeContext))[0];
}

const REGION = { role: 'region', 'aria-label': 'Bulk actions' };

interface Props {
  noun: string;
  /** Adds to the filter what the list assumes without saying. */
  complete?: (filter: Scope['filter']) => Scope['filter'];
  children: ReactNode;
}

/** The actions on a list's selected rows, or on all that match its filter. */
export function BulkBar({ noun, complete = (filter) => filter, children }: Props): ReactElement {
  const list = useListContext();
  const { selectedIds, onSelect, filterValues, data = [], total = 0, page } = list;

  // Rows that another search has put out of sight must not be acted on.
  const search = JSON.stringify(filterValues);
  const unselect = useEvent((_search: string) => onSelect([]));
  useEffect(() => unselect(search), [search, unselect]);

  // "All that match" lasts only while the page and the ticks stay as they were when it was chosen.
  const [allAt, setAllAt] = useState<string>();
  const isAll = allAt === `${page}: ${selectedIds}`;
  if (allAt && !isAll) setAllAt(undefined);

  function selectAll(): void {
    const ids = data.map(({ id }) => id);
    onSelect(ids);
    setAllAt(`${page}: ${ids}`);
  }

  const all = `all ${counted(total, noun)}${search === '{}' ? '' : ' that match'}`;
  const scope = isAll
    ? { filter: complete(filterValues), words: all }
    : { filter: complete({ id: selectedIds }), words: counted(selectedIds.length, `selected ${noun}`) };
  const offersAll = !isAll && !list.isPlaceholderData && selectedIds.length < total;

  return (
    <BulkActionsToolbar
      {...REGION}
      label={isAll ? `Selected: ${all}` : `${counted(selectedIds.length, noun)} selected`}
      selectAllButton={
        offersAll && (
          <Button variant="text" onClick={selectAll} sx={{ textDecoration: 'underline' }}>
            Select {all}
          </Button>
        )
      }
    >
      <ScopeContext value={scope}>{children}</ScopeContext>
    </BulkActionsToolbar>
  );
}
