import Checkbox from '@mui/material/Checkbox';
import FormControl from '@mui/material/FormControl';
import FormControlLabel from '@mui/material/FormControlLabel';
import InputLabel from '@mui/material/InputLabel';
import Radio from '@mui/material/Radio';
import RadioGroup from '@mui/material/RadioGroup';
import type { ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { Detail } from '../display/Detail.tsx';

interface Wording {
  label: string;
  /** What choosing it means. */
  text?: string;
}

function wording({ label, text }: Wording): ReactElement {
  return (
    <>
      {label}
      {text && <Detail>{text}</Detail>}
    </>
  );
}

export function CheckField({ source, ...words }: Wording & { source: string }): ReactElement {
  const { value, ...field } = useController({ name: source }).field;
  return <FormControlLabel control={<Checkbox {...field} checked={value} />} label={wording(words)} />;
}

interface RadioProps {
  source: string;
  label: string;
  options: (Wording & { value: string })[];
}

export function RadioField({ source, label, options }: RadioProps): ReactElement {
  const { field } = useController({ name: source });
  return (
    <FormControl component="fieldset" color="secondary">
      <InputLabel component="legend">{label}</InputLabel>
      <RadioGroup {...field} sx={{ gap: 0.75, mt: 0.5 }}>
        {options.map(({ value, ...words }) => (
          <FormControlLabel key={value} value={value} control={<Radio />} label={wording(words)} />
        ))}
      </RadioGroup>
    </FormControl>
  );
}
