import type { SearchMiss } from '@motorcycle-parts/shared/catalogue/search/search-schemas';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { dismissMiss } from './dismiss-miss.ts';

export function MissActions({ miss: { _id, query } }: { miss: SearchMiss }): ReactElement {
  // react-admin fills a form from `source`. Saving the part dismisses `miss`.
  const prefilled = new URLSearchParams({ source: JSON.stringify({ name: query }), miss: _id });
  return (
    <Stack direction={{ xs: 'column', sm: 'row' }} spacing={0.5}>
      <Button
        component={RouterLink}
        to={`/parts/create?${prefilled}`}
        size="small"
        variant="outlined"
        color="secondary"
        aria-label={`Add a part for ${query}`}
      >
        Add a part
      </Button>
      <ActionButton
        size="small"
        variant="text"
        aria-label={`Dismiss ${query}`}
        run={() => dismissMiss(_id)}
        done="Search dismissed"
      >
        Dismiss
      </ActionButton>
    </Stack>
  );
}
