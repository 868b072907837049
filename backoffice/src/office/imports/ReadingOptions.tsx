import {
  ENCODINGS,
  type Encoding,
  type TaxBasis,
  WEIGHT_UNITS,
  type WeightUnit,
} from '@motorcycle-parts/shared/office/imports/import-fields';
import { IMPORT_LIMITS } from '@motorcycle-parts/shared/office/imports/import-limits';
import type { Answers, Import } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { Button, Divider, MenuItem, TextField, Typography } from '@mui/material';
import type { FocusEvent, ReactElement, ReactNode } from 'react';
import { described } from '../../platform/forms/inputs.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { useImportSteps } from './use-import-steps.ts';

/** Says that sales and edits since the file was made are kept, and lets the owner decide otherwise. */
export function NewerSection({ record }: { record: Import }): ReactNode {
  const { preview, isPending } = useImportSteps(record);
  const { answers, newerInShop = 0 } = record;
  const { overwrite } = answers;
  if (!newerInShop && !overwrite) return null;
  const title = overwrite ? 'The file is taken as written' : 'The shop is newer than this file';
  const hint = overwrite
    ? 'It replaces newer sales and edits too, so goods that were sold may come back into stock.'
    : `Sales and edits of ${counted(newerInShop, 'part')} are kept. The rows are under Warnings.`;
  return (
    <Section title={title} hint={hint}>
      <Button loading={isPending} onClick={() => preview({ ...answers, overwrite: !overwrite })}>
        {overwrite ? 'Keep what is newer' : 'Take the file as written'}
      </Button>
    </Section>
  );
}

export function EncodingSection({ record }: { record: Import }): ReactNode {
  const { preview, isPending } = useImportSteps(record);
  const { encoding, answers } = record;
  if (!encoding) return null;
  const hint = answers.encoding
    ? 'The file is read in the encoding that you chose.'
    : 'The file is not Unicode, so its encoding is a guess. If this line looks wrong, choose another.';
  return (
    <Section title="Check the letters" hint={hint}>
      {encoding.sample && (
        <Typography sx={{ overflowWrap: 'anywhere' }}>
          Line {encoding.line}: <b>{encoding.sample}</b>
        </Typography>
      )}
      <TextField
        select
        label="Encoding"
        value={encoding.name}
        disabled={isPending}
        onChange={({ target }) => preview({ ...answers, encoding: target.value as Encoding })}
        slotProps={{ select: { renderValue: () => ENCODINGS[encoding.name] } }}
        sx={{ maxWidth: 360 }}
      >
        {encoding.choices.map(({ value, label }) => (
          <MenuItem key={value} value={value} sx={{ whiteSpace: 'normal', overflowWrap: 'anywhere' }}>
            {described({ name: ENCODINGS[value as Encoding], text: label.split(': ').slice(1).join(': ') })}
          </MenuItem>
        ))}
      </TextField>
    </Section>
  );
}

type Props = { record: Import; preview: (answers: Answers) => void };

/** What the owner can say about the file as a whole. Each change reads it again. */
export function ReadingOptions({ record: { layouts, answers }, preview }: Props): ReactElement {
  const prices = layouts.find((layout) => layout.prices)?.prices;
  const weightUnit = layouts.find((layout) => layout.weightUnit)?.weightUnit;
  const { supplierId, ...others } = answers;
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
      {weightUnit && (
        <TextField
          select
          label="Weights in the file"
          value={weightUnit}
          onChange={({ target }) => preview({ ...answers, weightUnit: target.value as WeightUnit })}
        >
          {Object.entries(WEIGHT_UNITS).map(([unit, label]) => (
            <MenuItem key={unit} value={unit}>
              {label}
            </MenuItem>
          ))}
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
      {Object.keys(others).length > 0 && (
        <Button onClick={() => preview({ supplierId })}>Clear my answers</Button>
      )}
    </>
  );
}
