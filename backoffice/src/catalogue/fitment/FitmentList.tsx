import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import List from '@mui/material/List';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { PAGE_ROWS, Pager } from '../../platform/lists/Pager.tsx';
import { FitmentRow } from './FitmentRow.tsx';
import { rowsMatching } from './fitment-rows.ts';

export interface ListView {
  search: string;
  /** Past the end means the last page. */
  page: number;
}

interface Props {
  rows: Fitment[];
  view: ListView;
  setView: (view: ListView) => void;
  edit: (row: Fitment) => void;
  remove: (row: Fitment) => void;
}

export function FitmentList({ rows, view, setView, edit, remove }: Props): ReactElement {
  const { search } = view;
  const found = rowsMatching(rows, search);
  const page = Math.min(view.page, Math.ceil(found.length / PAGE_ROWS));
  const shown = found.slice((page - 1) * PAGE_ROWS, page * PAGE_ROWS);

  return (
    <>
      {(rows.length > PAGE_ROWS || search) && (
        <TextField
          type="search"
          label="Find in this list"
          placeholder="Make, model or note"
          value={search}
          onChange={({ target }) => setView({ search: target.value, page: 1 })}
          // Enter would save the part.
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          slotProps={{ htmlInput: { maxLength: LIMITS.search } }}
        />
      )}
      {found.length === 0 ? (
        <Typography color="textSecondary">No listed bike matches.</Typography>
      ) : (
        <List disablePadding aria-label="Bikes" sx={{ borderTop: 1, borderColor: 'divider' }}>
          {shown.map((row) => (
            <FitmentRow key={rows.indexOf(row)} row={row} edit={() => edit(row)} remove={() => remove(row)} />
          ))}
        </List>
      )}
      <Pager of="bikes" total={found.length} page={page} turn={(to) => setView({ search, page: to })} />
    </>
  );
}
