import type { Uploaded } from '@motorcycle-parts/shared/catalogue/images/image-schemas';
import { IMAGE_TYPES } from '@motorcycle-parts/shared/catalogue/images/image-sizes';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import PhotoIcon from '@mui/icons-material/AddPhotoAlternateOutlined';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { DropZone } from '../../platform/forms/DropZone.tsx';
import { PartPicture } from './PartPicture.tsx';

const LIMIT = `${LIMITS.imageBytes / 1024 / 1024} MB`;

export function PictureInput({ required }: { required: boolean }): ReactElement {
  const { field, fieldState } = useController({ name: 'img' });
  const none = <PhotoIcon fontSize="large" color="action" />;
  return (
    <>
      <DropZone<Uploaded>
        ref={field.ref}
        create="images"
        field="image"
        maxBytes={LIMITS.imageBytes}
        tooLarge={`The picture is larger than ${LIMIT}.`}
        picture={field.value ? <PartPicture img={field.value} size={200} /> : none}
        label={field.value ? 'Replace the picture' : 'Choose or drop a picture'}
        hint={`JPEG, PNG, WebP, GIF or AVIF, up to ${LIMIT}`}
        accept={IMAGE_TYPES.join(',')}
        problem={fieldState.error?.message}
        onUploaded={({ data }) => field.onChange(data.url)}
      />
      {field.value && !required && (
        <Button size="small" variant="text" onClick={() => field.onChange('')}>
          Remove the picture
        </Button>
      )}
    </>
  );
}
