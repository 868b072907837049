import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { type ReactElement, useEffect } from 'react';
import { useFormContext, useFormState } from 'react-hook-form';
import { SaveError, SubmitButton } from './SaveForm.tsx';
import { UnsavedGuard } from './UnsavedGuard.tsx';

/** The foot of a form that fills a page. It stays in view. */
export function SaveBar({ label }: { label: string }): ReactElement {
  const { reset, getValues } = useFormContext();
  const { dirtyFields, isSubmitting, isSubmitSuccessful } = useFormState();
  const unsaved = Object.keys(dirtyFields).length > 0;

  useEffect(() => {
    if (isSubmitSuccessful) reset(getValues());
  }, [isSubmitSuccessful, reset, getValues]);

  return (
    <Stack
      spacing={1.5}
      sx={{ position: 'sticky', bottom: 0, zIndex: 2, mt: 1, py: 1.5, bgcolor: 'background.default' }}
    >
      <SaveError />
      <Stack direction="row" spacing={2} sx={{ alignItems: 'center' }}>
        <SubmitButton size="large">{label}</SubmitButton>
        {unsaved && (
          <Typography variant="body2" color="textSecondary">
            Unsaved changes
          </Typography>
        )}
      </Stack>
      <UnsavedGuard active={unsaved && !isSubmitting} />
    </Stack>
  );
}
