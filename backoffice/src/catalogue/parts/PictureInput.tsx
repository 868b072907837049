import { IMAGE_TYPES } from '@motorcycle-parts/shared/catalogue/images/image-sizes';
import UploadIcon from '@mui/icons-material/AddPhotoAlternateOutlined';
import Button from '@mui/material/Button';
import FormHelperText from '@mui/material/FormHelperText';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useId } from 'react';
import { useController } from 'react-hook-form';
import { DropZone } from '../../platform/forms/DropZone.tsx';
import { PartPicture } from './PartPicture.tsx';
import { PICTURE_LIMIT, uploadPicture } from './upload-picture.ts';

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

  return (
    <div>
      <DropZone
        ref={field.ref}
        picture={
          field.value ? (
            <PartPicture img={field.value} size={200} />
          ) : (
            <UploadIcon fontSize="large" color="action" />
          )
        }
        label={field.value ? 'Replace the picture' : 'Choose or drop a picture'}
        hint={`JPEG, PNG, WebP, GIF or AVIF, up to ${PICTURE_LIMIT}`}
        accept={IMAGE_TYPES.join(',')}
        aria-describedby={helpId}
        aria-invalid={Boolean(problem)}
        busy={upload.isPending}
        onFile={upload.mutate}
      />
      <FormHelperText id={helpId} error aria-live="polite">
        {problem}
      </FormHelperText>
      {field.value && !required && (
        <Button size="small" color="secondary" sx={{ mt: 0.5, ml: -0.5 }} onClick={() => field.onChange('')}>
          Remove the picture
        </Button>
      )}
    </div>
  );
}
