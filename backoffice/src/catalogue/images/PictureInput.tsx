import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { PartPicture } from './PartPicture.tsx';
import { PictureDrop } from './PictureDrop.tsx';

/** One picture that may be left out, in the form's `img`. */
export function PictureInput(): ReactElement {
  const { field, fieldState } = useController({ name: 'img' });
  return (
    <>
      <PictureDrop
        compact
        ref={field.ref}
        {...(field.value && {
          picture: <PartPicture img={field.value} size={120} />,
          label: 'Replace the picture',
        })}
        problem={fieldState.error?.message}
        onUploaded={field.onChange}
      />
      {field.value && (
        <Button size="small" variant="text" onClick={() => field.onChange('')}>
          Remove the picture
        </Button>
      )}
    </>
  );
}
