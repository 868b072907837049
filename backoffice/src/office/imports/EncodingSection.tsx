import { ENCODINGS, type Encoding } from '@motorcycle-parts/shared/office/imports/import-fields';
import type { Import } from '@motorcycle-parts/shared/office/imports/import-schemas';
import Alert from '@mui/material/Alert';
import ListItemText from '@mui/material/ListItemText';
import MenuItem from '@mui/material/MenuItem';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Section } from '../../platform/layout/Section.tsx';
import { usePreviewAgain } from './use-import.ts';

export function EncodingSection({ record }: { record: Import }): ReactElement | null {
  const again = usePreviewAgain(record);
  const { encoding, answers, status } = record;
  if (!encoding || (status !== 'asking' && status !== 'ready')) return null;
  const hint = answers.encoding
    ? 'The file is read in the encoding that you chose.'
    : 'The file is not Unicode, so its encoding is a guess. If this line looks wrong, choose another.';
  return (
    <Section title="Check the letters" hint={hint}>
      {again.error && <Alert severity="error">{again.error.message}</Alert>}
      {encoding.sample && (
        <Typography sx={{ overflowWrap: 'anywhere' }}>
          Line {encoding.line}: <b>{encoding.sample}</b>
        </Typography>
      )}
      <TextField
        select
        label="Encoding"
        value={encoding.name}
        disabled={again.isPending}
        onChange={({ target }) => again.mutate({ ...answers, encoding: target.value as Encoding })}
        slotProps={{ select: { renderValue: () => ENCODINGS[encoding.name] } }}
        sx={{ maxWidth: 360 }}
      >
        {encoding.choices.map(({ value, label }) => (
          <MenuItem key={value} value={value} sx={{ whiteSpace: 'normal', overflowWrap: 'anywhere' }}>
            <ListItemText
              primary={ENCODINGS[value as Encoding]}
              secondary={label.split(': ').slice(1).join(': ')}
            />
          </MenuItem>
        ))}
      </TextField>
    </Section>
  );
}
