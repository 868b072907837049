import { describeBike, describeYears } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import RemoveIcon from '@mui/icons-material/Close';
import EditIcon from '@mui/icons-material/EditOutlined';
import {
  Box,
  Button,
  ListItem,
  List as MuiList,
  Pagination as MuiPagination,
  TextField,
  Typography,
} from '@mui/material';
import type { ReactElement } from 'react';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { Detail } from '../../platform/display/Detail.tsx';
import { FitmentDialog } from './FitmentDialog.tsx';
import { describeRow, distinctRows, rowKey, rowsMatching } from './fitment-rows.ts';

const PAGE_ROWS = 10;

export interface ListView {
  search: string;
  /** Past the end means the last page. */
  page: number;
}

interface Props {
  rows: Fitment[];
  setRows: (rows: Fitment[]) => void;
  view: ListView;
  setView: (view: ListView) => void;
}

const icon = { variant: 'text', sx: { minWidth: 0, p: 1, color: 'text.secondary' } } as const;

function FitmentRow({
  row,
  rows,
  setRows,
}: Pick<Props, 'rows' | 'setRows'> & { row: Fitment }): ReactElement {
  const replace = (next: Fitment): void =>
    setRows(distinctRows(rows.map((each) => (each === row ? next : each))));
  return (
    <ListItem divider disableGutters sx={{ py: 0.5 }}>
      <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
        <Box sx={{ display: { sm: 'flex' }, alignItems: 'baseline', gap: 2, pr: 2 }}>
          <Typography sx={{ flex: 1, fontWeight: 600 }}>{describeBike(row)}</Typography>
          <Typography variant="body2">{describeYears(row)}</Typography>
        </Box>
        <Detail>{row.note}</Detail>
      </Box>
      <DialogButton {...icon} aria-label={`Change ${describeRow(row)}`} label={<EditIcon fontSize="small" />}>
        <FitmentDialog rows={rows} row={row} keep={replace} />
      </DialogButton>
      <Button
        {...icon}
        aria-label={`Remove ${describeRow(row)}`}
        onClick={() => setRows(rows.filter((each) => each !== row))}
      >
        <RemoveIcon fontSize="small" />
      </Button>
    </ListItem>
  );
}

/** A part may list 2,000 bikes, which are too many to show as inputs, so they are searched and paged. */
export function FitmentList({ rows, setRows, view, setView }: Props): ReactElement {
  const { search } = view;
  const found = rowsMatching(rows, search);
  const pages = Math.ceil(found.length / PAGE_ROWS);
  const page = Math.min(view.page, pages);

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
        <MuiList disablePadding aria-label="Bikes" sx={{ borderTop: 1, borderColor: 'divider' }}>
          {found.slice((page - 1) * PAGE_ROWS, page * PAGE_ROWS).map((row) => (
            <FitmentRow key={rowKey(row)} row={row} rows={rows} setRows={setRows} />
          ))}
        </MuiList>
      )}
      {pages > 1 && (
        <MuiPagination
          aria-label="Pages of bikes"
          count={pages}
          page={page}
          siblingCount={0}
          onChange={(_, to) => setView({ search, page: to })}
          sx={{ alignSelf: 'center' }}
        />
      )}
    </>
  );
}
