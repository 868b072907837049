import { describeBike, describeYears } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import AddIcon from '@mui/icons-material/Add';
import RemoveIcon from '@mui/icons-material/Close';
import CopyIcon from '@mui/icons-material/ContentCopy';
import EditIcon from '@mui/icons-material/EditOutlined';
import { Alert, Button, Pagination as MuiPagination, TextField, Typography } from '@mui/material';
import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { useController } from 'react-hook-form';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { ICON_BUTTON } from '../../platform/actions/RecordButtons.tsx';
import { Entries, type Entry } from '../../platform/display/Entries.tsx';
import { ignoreEnter } from '../../platform/forms/inputs.tsx';
import { Wrap } from '../../platform/layout/Section.tsx';
import { FitmentDialog } from './FitmentDialog.tsx';
import { describeRow, distinctRows, rowKey, rowsMatching } from './fitment-rows.ts';

interface Props {
  /** The dialog that adds a part's bikes. */
  copyDialog?: (add: (rows: Fitment[]) => void) => ReactNode;
}

const PAGE_ROWS = 10;

function rowButtons(row: Fitment, rows: Fitment[], setRows: (rows: Fitment[]) => void): ReactElement {
  const replace = (next: Fitment): void =>
    setRows(distinctRows(rows.map((each) => (each === row ? next : each))));
  const remove = (): void => setRows(rows.filter((each) => each !== row));
  return (
    <div>
      <DialogButton
        {...ICON_BUTTON}
        aria-label={`Change ${describeRow(row)}`}
        label={<EditIcon fontSize="small" />}
        opens={<FitmentDialog rows={rows} row={row} keep={replace} />}
      />
      <Button {...ICON_BUTTON} aria-label={`Remove ${describeRow(row)}`} onClick={remove}>
        <RemoveIcon fontSize="small" />
      </Button>
    </div>
  );
}

/** The bikes in the form's `fitment`, which is JSON. There may be 2,000, so they are searched and paged. */
export function BikesInput({ copyDialog }: Props): ReactElement {
  const { field, fieldState } = useController({ name: 'fitment' });
  const rows = useMemo((): Fitment[] => JSON.parse(field.value), [field.value]);
  const [view, setView] = useState({ search: '', page: 1 });
  const setRows = (next: Fitment[]): void => field.onChange(JSON.stringify(next));
  const found = rowsMatching(rows, view.search);
  const pages = Math.ceil(found.length / PAGE_ROWS);
  const page = Math.min(view.page, pages);

  function add(more: Fitment[]): void {
    setRows(distinctRows([...rows, ...more]));
    setView({ search: '', page: Number.POSITIVE_INFINITY });
  }

  function entry(row: Fitment): Entry {
    const detail = [describeYears(row), row.note].filter(Boolean).join(' · ');
    return { key: rowKey(row), title: describeBike(row), detail, aside: rowButtons(row, rows, setRows) };
  }

  return (
    <>
      <Wrap>
        <Typography role="status" color="textSecondary" sx={{ flex: { xs: '1 0 100%', sm: 1 } }}>
          {rows.length > 0 ? `${counted(rows.length, 'bike')} listed` : 'No bikes listed'}
        </Typography>
        <DialogButton
          label="Add a bike"
          startIcon={<AddIcon />}
          opens={<FitmentDialog rows={rows} keep={(row) => add([row])} />}
        />
        {copyDialog && (
          <DialogButton label="Copy from a part" startIcon={<CopyIcon />} opens={copyDialog(add)} />
        )}
      </Wrap>
      {fieldState.error && <Alert severity="error">{fieldState.error.message}</Alert>}
      {(rows.length > PAGE_ROWS || view.search) && (
        <TextField
          type="search"
          label="Find in this list"
          placeholder="Make, model or note"
          value={view.search}
          onChange={({ target }) => setView({ search: target.value, page: 1 })}
          onKeyDown={ignoreEnter}
          slotProps={{ htmlInput: { maxLength: LIMITS.search } }}
        />
      )}
      {view.search && pages === 0 && <Typography color="textSecondary">No listed bike matches.</Typography>}
      <Entries label="Bikes" items={found.slice((page - 1) * PAGE_ROWS, page * PAGE_ROWS)} entry={entry} />
      {pages > 1 && (
        <MuiPagination
          aria-label="Pages of bikes"
          count={pages}
          page={page}
          siblingCount={0}
          onChange={(_, to) => setView({ ...view, page: to })}
          sx={{ alignSelf: 'center' }}
        />
      )}
    </>
  );
}
