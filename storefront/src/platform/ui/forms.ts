import type {
  FieldValues,
  Path,
  RegisterOptions,
  UseFormRegisterReturn,
  UseFormReturn,
} from 'react-hook-form';

/** One field of a form. */
export interface Bound<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  name: Path<Values>;
}

/** The props that tie a control to its field: its rules, and the message of the one that it breaks. */
export function bind<Values extends FieldValues>(
  { form, name }: Bound<Values>,
  rules: RegisterOptions<Values>,
): UseFormRegisterReturn & { error: string | undefined } {
  return { ...form.register(name, rules), error: form.getFieldState(name, form.formState).error?.message };
}

/** A form rule like `required`, which also refuses a value of spaces alone. */
export function filled(message: string): (value: string) => true | string {
  return (value) => value.trim() !== '' || message;
}
