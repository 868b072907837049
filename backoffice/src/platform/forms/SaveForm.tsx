import { ApiError } from '@motorcycle-parts/shared/platform/api/client';
import { Alert } from '@mui/material';
import { useIsMutating } from '@tanstack/react-query';
import type { BaseSyntheticEvent, ReactElement, ReactNode } from 'react';
import { Form, type RaRecord, SaveButton } from 'react-admin';
import { type FieldValues, useFormState } from 'react-hook-form';
import { useLocation } from 'react-router-dom';
import type { z } from 'zod';
import { useWrite, type Write } from '../actions/use-write.ts';
import { type FieldNames, schemaResolver, sentence } from './validation.ts';

export interface SaveProps<Values, Body, Result> extends Write<Body, Result> {
  values: Values;
  /** The shared schema of the request. */
  schema: z.ZodType<Body>;
  /** Turns the values into the request, where the two differ in more than numbers being typed as text. */
  transform?: (values: Values) => unknown;
  names?: FieldNames;
  children: ReactNode;
}

interface Props<Values, Body, Result> extends SaveProps<Values, Body, Result> {
  onSaved?: (entered: FieldValues) => void;
  warnWhenUnsavedChanges?: boolean;
}

// When the record is refreshed, untouched fields follow it and typed ones stay.
const KEEP_TYPING = { keepDirtyValues: true, keepErrors: true, keepIsSubmitted: true };

/** The server starts its refusal of a field with the field's path. Any other failure is the whole form's. */
function errorsOf(error: Error, form?: HTMLFormElement): object {
  const [path = '', ...words] = error.message.split(' ');
  const isField =
    error instanceof ApiError && error.code === 'invalid_input' && form?.elements.namedItem(path);
  return isField ? { [path]: sentence(words.join(' ')) } : { root: { save: error.message } };
}

/** react-admin's Form, checked by a shared schema. It stays filled in when saving fails, and says why. */
export function SaveForm<Values extends object, Body, Result = RaRecord>(
  props: Props<Values, Body, Result>,
): ReactElement {
  const { values, schema, transform, names, onSaved, warnWhenUnsavedChanges, children } = props;
  const write = useWrite(props);
  const { pathname } = useLocation();
  const toBody = (entered: FieldValues): unknown => (transform ? transform(entered as Values) : entered);

  async function submit(entered: FieldValues, event?: BaseSyntheticEvent): Promise<object | undefined> {
    try {
      const parsed = schema.safeParse(toBody(entered));
      const issue = parsed.error?.issues[0];
      if (!parsed.success) throw new Error(sentence(`${issue?.path.join('.')} ${issue?.message}.`.trim()));
      await write(parsed.data);
      onSaved?.(entered);
    } catch (error) {
      return errorsOf(error as Error, event?.target);
    }
  }

  return (
    <Form
      noValidate
      disableInvalidFormNotification
      record={values}
      resolver={schemaResolver(schema, toBody, names)}
      resetOptions={KEEP_TYPING}
      onSubmit={submit}
      // Without the slash, react-admin takes /parts/12 for a place inside the form at /parts/1.
      formRootPathname={`${pathname}/`}
      warnWhenUnsavedChanges={warnWhenUnsavedChanges}
    >
      {children}
    </Form>
  );
}

export function SaveError(): ReactNode {
  const message = useFormState().errors.root?.save?.message;
  return message && <Alert severity="error">{message}</Alert>;
}

/** Unlike the plain SaveButton it takes an untouched form, because keeping the defaults is an answer too. */
export function SubmitButton(props: { label: string; size?: 'large' }): ReactElement {
  const { isSubmitting } = useFormState();
  // A picture may still be uploading, and a refresh of the record during a save ends `isSubmitting`.
  const isBusy = useIsMutating() > 0 || isSubmitting;
  return <SaveButton icon={<span />} alwaysEnable={!isBusy} disabled={isBusy} {...props} />;
}
