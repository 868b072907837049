import { describeLoosening } from '@motorcycle-parts/shared/catalogue/search/loosening';
import type { Loosened } from '@motorcycle-parts/shared/catalogue/search/search-schemas';
import Alert from '@mui/material/Alert';
import type { ReactNode } from 'react';
import { useListContext } from 'react-admin';

export function LoosenedNote(): ReactNode {
  const loosened: Loosened | null | undefined = useListContext().meta?.loosened;
  return (
    loosened && (
      <Alert role="status" severity="info" sx={{ m: { xs: 1.5, sm: 2 }, overflowWrap: 'anywhere' }}>
        {describeLoosening(loosened)}
      </Alert>
    )
  );
}
