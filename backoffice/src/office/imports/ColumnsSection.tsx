import type { Field, TaxBasis } from '@motorcycle-parts/shared/office/imports/import-fields';
import { IMPORT_LIMITS } from '@motorcycle-parts/shared/office/imports/import-limits';
import type { ColumnChoice, Import } from '@motorcycle-parts/shared/office/imports/import-schemas';
import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Divider from '@mui/material/Divider';
import MenuItem from '@mui/material/MenuItem';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import { type FocusEvent, type ReactElement, useState } from 'react';
import { counted } from '../../platform/display/counted.ts';
import { Section } from '../../platform/layout/Section.tsx';
import { type Column, ColumnRow } from './ColumnRow.tsx';
import { usePreviewAgain, withColumns } from './use-import.ts';

/** With more columns than this, the unused ones are folded away. */
const ALWAYS_SHOWN = 10;

/** All that the fields concerned hold once `changed` holds `field`. Only other numbers can have several columns. */
function choicesAfter(columns: Column[], changed: Column, field: Field | null): ColumnChoice[] {
  const others = columns.filter((column) => column.field === 'numbers' && column.name !== changed.name);
  const choices = [changed.field, field].flatMap((each): ColumnChoice | ColumnChoice[] => {
    if (!each) return [];
    const holders = [...(each === 'numbers' ? others : []), ...(each === field ? [changed] : [])];
    return holders.length > 0
      ? holders.map(({ name }) => ({ field: each, column: name }))
      : { field: each, column: '' };
  });
  return field ? choices : [...choices, { field: null, column: changed.name }];
}

export function ColumnsSection({ record }: { record: Import }): ReactElement {
  const { layouts, answers, status } = record;
  const again = usePreviewAgain(record);
  const [showsAll, setShowsAll] = useState(false);
  const isFixed = status === 'applying' || status === 'done' || again.isPending;
  const named = new Map(layouts.flatMap(({ columns }) => columns).map((column) => [column.name, column]));
  const columns = [...named.values()].filter(({ field, sample }) => field || sample);
  const shown = showsAll || columns.length <= ALWAYS_SHOWN ? columns : columns.filter(({ field }) => field);
  const formats = [...new Set(layouts.map(({ format }) => format))].join(', ');
  const prices = layouts.find((layout) => layout.prices)?.prices;
  const headerRow = layouts[0]?.headerRow;

  function chooseHeader({ target }: FocusEvent<HTMLInputElement | HTMLTextAreaElement>): void {
    if (!target.reportValidity() || Number(target.value) === headerRow) return;
    again.mutate({ ...answers, columns: [], headerRow: Number(target.value) });
  }

  return (
    <Section
      title="Columns"
      hint={`Read as: ${formats}.${layouts.some(({ remembered }) => remembered) ? ' Your choices for the last file like this are used.' : ''}`}
    >
      {again.error && <Alert severity="error">{again.error.message}</Alert>}
      <Stack sx={{ gap: 1.25 }}>
        {shown.map((column) => (
          <ColumnRow
            key={column.name}
            column={column}
            disabled={isFixed}
            onChoose={(field) => again.mutate(withColumns(answers, choicesAfter(columns, column, field)))}
          />
        ))}
      </Stack>
      {shown.length < columns.length && (
        <Button size="small" onClick={() => setShowsAll(true)} sx={{ alignSelf: 'flex-start', ml: -0.5 }}>
          Show {counted(columns.length - shown.length, 'other column')}
        </Button>
      )}
      {!isFixed && <Divider />}
      {!isFixed && prices && (
        <TextField
          select
          label="Prices in the file"
          value={prices}
          helperText="They are converted if the shop's differ"
          onChange={({ target }) => again.mutate({ ...answers, prices: target.value as TaxBasis })}
        >
          <MenuItem value="with-tax">Include tax</MenuItem>
          <MenuItem value="without-tax">Exclude tax</MenuItem>
        </TextField>
      )}
      {!isFixed && (
        <TextField
          label="Column names are in row"
          type="number"
          defaultValue={headerRow}
          helperText="0 if the file has none"
          onBlur={chooseHeader}
          onKeyDown={({ key, target }) => key === 'Enter' && (target as HTMLElement).blur()}
          slotProps={{ htmlInput: { required: true, min: 0, max: IMPORT_LIMITS.headerRow, step: 1 } }}
          sx={{ '& .MuiInputBase-root': { maxWidth: 100 } }}
        />
      )}
      {!isFixed && Object.keys(answers).length > 0 && (
        <Button variant="outlined" color="secondary" onClick={() => again.mutate({})}>
          Clear my answers
        </Button>
      )}
    </Section>
  );
}
