import { Stack } from '@mui/material';
import { type ReactElement, useEffect, useState } from 'react';
import type { RaRecord } from 'react-admin';
import { type FieldValues, useFormContext, useFormState } from 'react-hook-form';
import { changedFields } from '../api/data-provider.ts';
import { Detail } from '../display/Text.tsx';
import { SaveError, SaveForm, type SaveProps, SubmitButton } from './SaveForm.tsx';

export const STICKY_FOOT = {
  position: 'sticky',
  bottom: 0,
  zIndex: 2,
  mt: 2,
  py: 1.5,
  borderTop: 1,
  borderColor: 'divider',
  bgcolor: 'background.default',
};

function SaveBar({ label, saved }: { label: string; saved?: FieldValues }): ReactElement {
  const { reset, getValues, getFieldState } = useFormContext();
  const { dirtyFields } = useFormState();

  // After a save the form shows the record as the server has it. Only what was typed during the save stays.
  useEffect(() => {
    if (!saved) return;
    const typedSince = Object.entries(changedFields(getValues(), saved)).filter(
      ([name]) => getFieldState(name).isDirty,
    );
    reset();
    // `setValue` would not draw the rows of a list after a reset.
    if (typedSince.length > 0)
      reset({ ...getValues(), ...Object.fromEntries(typedSince) }, { keepDefaultValues: true });
  }, [saved, reset, getValues, getFieldState]);

  return (
    <Stack spacing={1.5} sx={STICKY_FOOT}>
      <SaveError />
      <Stack direction="row" spacing={2} sx={{ alignItems: 'center' }}>
        <SubmitButton size="large" label={label} />
        {Object.keys(dirtyFields).length > 0 && <Detail>Unsaved changes</Detail>}
      </Stack>
    </Stack>
  );
}

/** A form that fills a page. Its foot stays in view, and leaving it unsaved asks first. */
export function PageForm<Values extends object, Body, Result = RaRecord>(
  props: SaveProps<Values, Body, Result> & { submit: string },
): ReactElement {
  const { submit, children, ...form } = props;
  // The form's own `isSubmitSuccessful` misses a save during which the record is refreshed.
  const [saved, setSaved] = useState<FieldValues>();
  return (
    <SaveForm {...form} warnWhenUnsavedChanges onSaved={setSaved}>
      <Stack sx={{ gap: 2 }}>{children}</Stack>
      <SaveBar label={submit} saved={saved} />
    </SaveForm>
  );
}
