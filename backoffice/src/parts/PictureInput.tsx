import { IMAGE_TYPES } from '@motorcycle-parts/shared/images/image-sizes';
import UploadIcon from '@mui/icons-material/AddPhotoAlternateOutlined';
import Button from '@mui/material/Button';
import CircularProgress from '@mui/material/CircularProgress';
import FormHelperText from '@mui/material/FormHelperText';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useMutation } from '@tanstack/react-query';
import { type ChangeEvent, type ReactElement, useId } from 'react';
import { useController } from 'react-hook-form';
import { COLOURS } from '../theme/colours.ts';
import { PartPicture } from './PartPicture.tsx';
import { PICTURE_LIMIT, uploadPicture } from './upload-picture.ts';

// The unseen file input covers the frame, so a click, a key and a dropped file all reach it.
const frame = {
  position: 'relative',
  alignItems: 'center',
  justifyContent: 'center',
  gap: 1,
  minHeight: 200,
  p: 2,
  border: '1px dashed',
  borderRadius: 1,
  bgcolor: 'background.default',
  '&:hover': { borderColor: 'primary.main' },
  '&:has(:focus-visible)': { outline: `2px solid ${COLOURS.racing}`, outlineOffset: 2 },
  '& input': { position: 'absolute', inset: 0, width: '100%', height: '100%', opacity: 0, cursor: 'pointer' },
};

export function PictureInput({ required }: { required: boolean }): ReactElement {
  const helpId = useId();
  const { field, fieldState } = useController({
    name: 'img',
    rules: { required: required && 'image is Required' },
  });
  const upload = useMutation({
    mutationKey: ['upload'],
    mutationFn: uploadPicture,
    onSuccess: (url) => field.onChange(url),
  });
  const problem = upload.error
    ? `${upload.variables?.name} was not uploaded. ${upload.error.message}`
    : fieldState.error?.message;

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (file && !upload.isPending) upload.mutate(file);
    // Otherwise the same file could not be tried again.
    target.value = '';
  }

  return (
    <div>
      <Stack component="label" sx={[frame, { borderColor: problem ? 'error.main' : COLOURS.midSteel }]}>
        {upload.isPending && <CircularProgress aria-label="Uploading" />}
        {!upload.isPending &&
          (field.value ? (
            <PartPicture img={field.value} size={200} />
          ) : (
            <UploadIcon fontSize="large" color="action" />
          ))}
        <Typography color="primary" variant="button">
          {field.value ? 'Replace the picture' : 'Choose or drop a picture'}
        </Typography>
        <input
          ref={field.ref}
          type="file"
          accept={IMAGE_TYPES.join(',')}
          aria-describedby={helpId}
          aria-invalid={Boolean(problem)}
          onChange={choose}
        />
      </Stack>
      <FormHelperText id={helpId} error={Boolean(problem)} aria-live="polite">
        {problem ?? `JPEG, PNG, WebP, GIF or AVIF, up to ${PICTURE_LIMIT}`}
      </FormHelperText>
      {field.value && !required && (
        <Button size="small" color="secondary" sx={{ mt: 0.5, ml: -0.5 }} onClick={() => field.onChange('')}>
          Remove the picture
        </Button>
      )}
    </div>
  );
}
