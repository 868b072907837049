import type { ListReport } from '@motorcycle-parts/shared/office/list-imports/list-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { Alert, TextField } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

/** A title and the line below it. */
export function reportHeading({ applied, counts }: ListReport, noun: string): [string, string] {
  const changes = counted(counts.create + counts.update, noun);
  const refused = counts.refuse > 0 ? ` Left out: ${counted(counts.refuse, 'refused row')}.` : '';
  if (applied) return [`${changes} imported`, refused];
  if (counts.create + counts.update === 0)
    return ['Nothing to import', `The file would change nothing.${refused}`];
  return [`Ready to import ${changes}`, `Nothing has changed yet.${refused}`];
}

interface EncodingProps {
  encoding: NonNullable<ListReport['encoding']>;
  disabled: boolean;
  onChange: (name: string) => void;
}

export function EncodingSelect({ encoding, disabled, onChange }: EncodingProps): ReactElement {
  return (
    <TextField
      select
      label="Encoding"
      helperText="If names look wrong, choose the one that reads right."
      slotProps={{ select: { native: true } }}
      value={encoding.name}
      disabled={disabled}
      onChange={({ target }) => onChange(target.value)}
    >
      {encoding.choices.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </TextField>
  );
}

export function ReportNotes({ notes }: { notes: string[] }): ReactNode {
  return (
    notes.length > 0 && (
      <Alert
        role="note"
        severity="warning"
        variant="outlined"
        sx={{ bgcolor: 'background.paper', borderRadius: 2 }}
      >
        {notes.map((note) => (
          <div key={note}>{note}</div>
        ))}
      </Alert>
    )
  );
}
