import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { type ReactElement, useContext, useEffect } from 'react';
import { useFormContext, useFormState } from 'react-hook-form';
import { SaveError, SavesContext, SubmitButton } from './SaveForm.tsx';
import { UnsavedGuard } from './UnsavedGuard.tsx';

/** The foot of a form that fills a page. It stays in view. */
export function SaveBar({ label }: { label: string }): ReactElement {
  const { reset } = useFormContext();
  const { dirtyFields, isSubmitting } = useFormState();
  const saves = useContext(SavesContext);
  const unsaved = Object.keys(dirtyFields).length > 0;

  // Back to the record as the server has it, not to what was typed.
  useEffect(() => {
    if (saves > 0) reset();
  }, [saves, reset]);

  return (
    <Stack
      spacing={1.5}
      sx={{
        position: 'sticky',
        bottom: 0,
        zIndex: 2,
        mt: 2,
        py: 1.5,
        borderTop: 1,
        borderColor: 'divider',
        bgcolor: 'background.default',
      }}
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
