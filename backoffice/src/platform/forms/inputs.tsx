import { isExactAmount } from '@motorcycle-parts/shared/platform/money/money';
import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { type KeyboardEvent, useId } from 'react';
import { RadioButtonGroupInput, TextInput, type TextInputProps } from 'react-admin';
import { Detail } from '../display/Text.tsx';

/** An amount to take or pay back. The shared schemas do not know the currency, so its decimals are checked here. */
export function MoneyInput({ currency, ...input }: TextInputProps & { currency: string }): ReactElement {
  const validate = (text: string): string | undefined =>
    isExactAmount(Number(text) || 0, currency) ? undefined : `Too many decimals for ${currency}`;
  return <FigureInput decimal validate={validate} {...input} />;
}

/** A number as it is typed. A browser's own number input would guess what a comma means. */
export function FigureInput({ decimal, ...props }: TextInputProps & { decimal?: boolean }): ReactElement {
  return <TextInput slotProps={{ htmlInput: { inputMode: decimal ? 'decimal' : 'numeric' } }} {...props} />;
}

type NativeProps = TextInputProps & { choices: Record<string, string>; emptyText?: string };

/** The browser's own select, which it can fill in and which phones and keyboards handle best in long lists. */
export function NativeSelectInput({ choices, emptyText, ...props }: NativeProps): ReactElement {
  return (
    <TextInput select slotProps={{ select: { native: true } }} {...props}>
      {emptyText && <option value="">{emptyText}</option>}
      {Object.entries(choices).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </TextInput>
  );
}

type SuggestProps = TextInputProps & { suggestions: { value: string; label?: string }[] };

/** Takes any text, and lets the browser suggest these. */
export function SuggestInput({ suggestions, ...props }: SuggestProps): ReactElement {
  const list = useId();
  return (
    <>
      <TextInput slotProps={{ htmlInput: { list } }} {...props} />
      <datalist id={list}>
        {suggestions.map(({ value, label }) => (
          <option key={value} value={value} label={label} />
        ))}
      </datalist>
    </>
  );
}

/** The `sx` of an input for a small number. Its label and hint keep the whole width. */
export const SHORT_INPUT = { '& .MuiInputBase-root': { maxWidth: 120 } };

/** The `onKeyDown` of an input in which Enter must not send the form. */
export function ignoreEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter') event.preventDefault();
}

export function choicesOf(names: Record<string, string>): { id: string; name: string }[] {
  return Object.entries(names).map(([id, name]) => ({ id, name }));
}

export interface Described<Id extends string = string> {
  id: Id;
  name: string;
  /** What choosing it means. */
  text?: string;
}

export function described({ name, text }: Omit<Described, 'id'>): ReactElement {
  return (
    <span>
      {name}
      {text && <Detail>{text}</Detail>}
    </span>
  );
}

export function RadioInput(props: { source: string; label: string; choices: Described[] }): ReactElement {
  return <RadioButtonGroupInput optionText={described} {...props} />;
}

/** Inputs side by side, as many as fit. */
export function InputRow({ children, min = 150 }: { children: ReactNode; min?: number }): ReactElement {
  const gridTemplateColumns = `repeat(auto-fit, minmax(${min}px, 1fr))`;
  return <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns }}>{children}</Box>;
}
