import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useListContext } from 'react-admin';
import { UNSORTED } from '../../platform/api/data-provider.ts';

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
