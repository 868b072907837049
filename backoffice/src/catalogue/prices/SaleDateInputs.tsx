import { type ReactElement, useRef } from 'react';
import { TextInput, type TextInputProps } from 'react-admin';
import { useWatch } from 'react-hook-form';

function MomentInput(props: TextInputProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  // A program may have set an instant, which a date input would show as empty.
  const value: string = useWatch({ name: props.source });
  const isInstant = value.includes('T');
  // A date that is half typed has no value, and would pass for a sale without an end.
  const validate = (): string | undefined =>
    input.current?.validity.badInput ? 'Enter a whole date' : undefined;
  return (
    <TextInput
      type={isInstant ? 'text' : 'date'}
      slotProps={{ htmlInput: { ref: input } }}
      validate={validate}
      {...props}
    />
  );
}

/** The first and last day of the form's `sale`. */
export function SaleDateInputs(): ReactElement {
  return (
    <>
      <MomentInput source="sale.from" label="First day" helperText="Empty starts it at once" />
      <MomentInput source="sale.until" label="Last day" helperText="Empty runs until you end it" />
    </>
  );
}
