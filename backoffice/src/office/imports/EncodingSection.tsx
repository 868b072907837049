import { ENCODINGS, type Encoding } from '@motorcycle-parts/shared/office/imports/import-fields';
import type { Import } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { MenuItem, TextField, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { described } from '../../platform/forms/inputs.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { useImportSteps } from './use-import-steps.ts';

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
