import { IMAGE_TYPES } from '@motorcycle-parts/shared/catalogue/images/image-sizes';
import PhotoIcon from '@mui/icons-material/AddPhotoAlternateOutlined';
import { Button, FormHelperText } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useId } from 'react';
import { useDataProvider } from 'react-admin';
import { useController } from 'react-hook-form';
import { DropZone } from '../../platform/forms/DropZone.tsx';
import { type ImageProvider, PICTURE_LIMIT } from './image-provider.ts';
import { PartPicture } from './PartPicture.tsx';

export function PictureInput({ required }: { required: boolean }): ReactElement {
  const helpId = useId();
  const provider = useDataProvider<ImageProvider>();
  const { field, fieldState } = useController({ name: 'img' });
  const upload = useMutation({
    mutationFn: (file: File) => provider.uploadPicture(file),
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
            <PhotoIcon fontSize="large" color="action" />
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
        <Button size="small" variant="text" sx={{ mt: 0.5, ml: -0.5 }} onClick={() => field.onChange('')}>
          Remove the picture
        </Button>
      )}
    </div>
  );
}
