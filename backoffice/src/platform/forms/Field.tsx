import Box from '@mui/material/Box';
import type { ReactElement, ReactNode } from 'react';
import { TextInput, type TextInputProps } from 'react-admin';

type FieldProps = TextInputProps & { keyboard?: 'numeric' | 'decimal' };

/** A text input whose empty value is '', as the API has it, and not react-admin's null. */
export function Field({ keyboard, ...props }: FieldProps): ReactElement {
  return (
    <TextInput
      parse={(text: string) => text}
      helperText={false}
      autoComplete="off"
      slotProps={{ htmlInput: { inputMode: keyboard } }}
      {...props}
    />
  );
}

type ChoiceProps = TextInputProps & { choices: Record<string, string>; emptyLabel?: string };

/** The browser's own select, which phones and keyboards handle best. */
export function ChoiceField({ choices, emptyLabel, ...props }: ChoiceProps): ReactElement {
  return (
    <Field select slotProps={{ select: { native: true } }} {...props}>
      {emptyLabel && <option value="">{emptyLabel}</option>}
      {Object.entries(choices).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </Field>
  );
}

/** Fields side by side, as many as fit. */
export function FieldRow({ children, min = 150 }: { children: ReactNode; min?: number }): ReactElement {
  return (
    <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns: `repeat(auto-fit, minmax(${min}px, 1fr))` }}>
      {children}
    </Box>
  );
}
