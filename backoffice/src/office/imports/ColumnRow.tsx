import { FIELD_LABELS, FIELDS, type Field } from '@motorcycle-parts/shared/office/imports/import-fields';
import type { Layout } from '@motorcycle-parts/shared/office/imports/import-schemas';
import MenuItem from '@mui/material/MenuItem';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';

export type Column = Layout['columns'][number];

interface Props {
  column: Column;
  disabled: boolean;
  onChoose(field: Field | null): void;
}

const CONSULTED = 'consulted';

export function ColumnRow({ column, disabled, onChoose }: Props): ReactElement {
  const { name, sample, field, consulted } = column;
  return (
    <Stack direction="row" sx={{ alignItems: 'center', gap: 1 }}>
      <Stack sx={{ flex: 1, minWidth: 0 }}>
        <Typography variant="body2" noWrap title={name} sx={{ fontWeight: 600, lineHeight: 1.3 }}>
          {name}
        </Typography>
        <Typography variant="caption" color="textSecondary" noWrap title={sample}>
          {sample || 'Empty'}
        </Typography>
      </Stack>
      <TextField
        select
        value={field ?? (consulted ? CONSULTED : '')}
        disabled={disabled}
        onChange={({ target }) => onChoose((target.value as Field) || null)}
        slotProps={{ select: { displayEmpty: true, SelectDisplayProps: { 'aria-label': `Column ${name}` } } }}
        sx={{
          flex: '0 0 156px',
          minWidth: 0,
          '& .MuiInputBase-root': { fontSize: '0.9375rem', color: field ? undefined : 'text.secondary' },
        }}
      >
        <MenuItem value="">Not imported</MenuItem>
        {consulted && <MenuItem value={CONSULTED}>Also read</MenuItem>}
        {FIELDS.map((each) => (
          <MenuItem key={each} value={each}>
            {FIELD_LABELS[each]}
          </MenuItem>
        ))}
      </TextField>
    </Stack>
  );
}
