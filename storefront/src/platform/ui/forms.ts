import type {
  FieldValues,
  Path,
  RegisterOptions,
  UseFormRegisterReturn,
  UseFormReturn,
} from 'react-hook-form';

/** One field of a form. */
export interface Bound<Values extends FieldValues, Name extends Path<Values> = Path<Values>> {
  form: UseFormReturn<Values>;
  name: Name;
}

/** The props that tie a control to its field: its rules, and the message of the one that it breaks. */
export function bind<Values extends FieldValues, Name extends Path<Values>>(
  { form, name }: Bound<Values, Name>,
  rules: RegisterOptions<Values, Name>,
): UseFormRegisterReturn & { error: string | undefined } {
  return { ...form.register(name, rules), error: form.getFieldState(name, form.formState).error?.message };
}

/** A form rule like `required`, which also refuses a value of spaces alone. */
export function filled(message: string): (value: string) => true | string {
  return (value) => value.trim() !== '' || message;
}
