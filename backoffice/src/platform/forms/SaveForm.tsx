import Alert from '@mui/material/Alert';
import Button, { type ButtonProps } from '@mui/material/Button';
import { useIsMutating } from '@tanstack/react-query';
import { createContext, type ReactElement, type ReactNode, useState } from 'react';
import { Form } from 'react-admin';
import { type FieldValues, useFormState } from 'react-hook-form';

// When the record is refreshed, untouched fields follow it and typed ones stay.
const KEEP_TYPING = { keepDirtyValues: true, keepErrors: true, keepIsSubmitted: true };

/** Counts the form's saves. Its own `isSubmitSuccessful` misses those during which the record is refreshed. */
export const SavesContext = createContext(0);

interface Props<Values> {
  values: Values;
  save: (values: Values) => Promise<unknown>;
  children: ReactNode;
}

/** A form that stays filled in when saving fails, and hands the reason to SaveError. */
export function SaveForm<Values extends object>({ values, save, children }: Props<Values>): ReactElement {
  const [saves, setSaves] = useState(0);

  async function submit(entered: FieldValues): Promise<object | undefined> {
    try {
      await save(entered as Values);
      setSaves((count) => count + 1);
    } catch (error) {
      return { root: { save: (error as Error).message } };
    }
  }

  return (
    <Form
      noValidate
      disableInvalidFormNotification
      defaultValues={values}
      resetOptions={KEEP_TYPING}
      onSubmit={submit}
    >
      <SavesContext value={saves}>{children}</SavesContext>
    </Form>
  );
}

export function SaveError(): ReactNode {
  const message = useFormState().errors.root?.save?.message;
  return message && <Alert severity="error">{message}</Alert>;
}

export function SubmitButton(props: ButtonProps): ReactElement {
  const { isSubmitting } = useFormState();
  const uploading = useIsMutating({ mutationKey: ['upload'] }) > 0;
  return <Button type="submit" variant="contained" loading={isSubmitting} disabled={uploading} {...props} />;
}
