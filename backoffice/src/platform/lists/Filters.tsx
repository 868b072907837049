import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import SearchIcon from '@mui/icons-material/Search';
import Box from '@mui/material/Box';
import type { ReactElement, ReactNode } from 'react';
import { FilterLiveForm } from 'react-admin';
import { Field } from '../forms/Field.tsx';

const style = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'flex-end',
  gap: 1.5,
  p: { xs: 1.5, sm: 2 },
  borderBottom: 1,
  borderColor: 'divider',
  '& > .ra-input': { flex: { xs: '1 1 120px', sm: '0 0 170px' } },
  '& > .ra-input-q': { flex: '1 1 280px' },
};

/** The search box, and any other filters beside it. */
export function Filters({ searches, children }: { searches: string; children?: ReactNode }): ReactElement {
  return (
    <FilterLiveForm debounce={250}>
      <Box role="search" sx={style}>
        <Field
          source="q"
          type="search"
          label="Search"
          placeholder={searches}
          slotProps={{
            input: {
              startAdornment: <SearchIcon fontSize="small" sx={{ mr: 1, color: 'text.secondary' }} />,
            },
            htmlInput: { maxLength: LIMITS.search },
          }}
        />
        {children}
      </Box>
    </FilterLiveForm>
  );
}
