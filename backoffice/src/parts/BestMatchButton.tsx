import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { type SortPayload, useListContext } from 'react-admin';

/** No column sorts by it: it gives the newest first, or a search's best matches. */
export const UNSORTED: SortPayload = { field: 'id', order: 'DESC' };

export function BestMatchButton(): ReactNode {
  const { filterValues, sort, setSort } = useListContext();
  return (
    filterValues.q &&
    sort.field !== UNSORTED.field && (
      <Button color="secondary" variant="outlined" sx={{ height: 40 }} onClick={() => setSort(UNSORTED)}>
        Best match first
      </Button>
    )
  );
}
