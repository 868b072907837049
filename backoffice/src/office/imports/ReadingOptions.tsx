import type { TaxBasis } from '@motorcycle-parts/shared/office/imports/import-fields';
import { IMPORT_LIMITS } from '@motorcycle-parts/shared/office/imports/import-limits';
import type { Answers, Import } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { Button, Divider, MenuItem, TextField } from '@mui/material';
import type { FocusEvent, ReactElement } from 'react';

interface Props {
  record: Import;
  preview: (answers: Answers) => void;
}

/** What the owner can say about the file as a whole. Each change reads it again. */
export function ReadingOptions({ record: { layouts, answers }, preview }: Props): ReactElement {
  const prices = layouts.find((layout) => layout.prices)?.prices;
  const headerRow = layouts[0]?.headerRow;

  function chooseHeader({ target }: FocusEvent<HTMLInputElement | HTMLTextAreaElement>): void {
    if (!target.reportValidity() || Number(target.value) === headerRow) return;
    preview({ ...answers, columns: [], headerRow: Number(target.value) });
  }

  return (
    <>
      <Divider />
      {prices && (
        <TextField
          select
          label="Prices in the file"
          value={prices}
          helperText="They are converted if the shop's differ"
          onChange={({ target }) => preview({ ...answers, prices: target.value as TaxBasis })}
        >
          <MenuItem value="with-tax">Include tax</MenuItem>
          <MenuItem value="without-tax">Exclude tax</MenuItem>
        </TextField>
      )}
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
      {Object.keys(answers).length > 0 && <Button onClick={() => preview({})}>Clear my answers</Button>}
    </>
  );
}
