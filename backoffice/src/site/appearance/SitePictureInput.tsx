import type { Uploaded } from '@motorcycle-parts/shared/catalogue/images/image-schemas';
import { IMAGE_TYPES } from '@motorcycle-parts/shared/catalogue/images/image-sizes';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import PhotoIcon from '@mui/icons-material/AddPhotoAlternateOutlined';
import { Box, Button, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { useInput } from 'react-admin';
import { DropZone } from '../../platform/forms/DropZone.tsx';

interface Props {
  source: string;
  /** Completes "Choose the …". */
  noun: string;
  hint: string;
  required?: boolean;
  /** The colour that the picture will stand on. */
  ground?: string;
}

export const UPLOAD = {
  create: 'images',
  field: 'image',
  accept: IMAGE_TYPES.join(','),
  maxBytes: LIMITS.imageBytes,
  tooLarge: `The picture is larger than ${LIMITS.imageBytes / 1024 / 1024} MB.`,
};

const compact = {
  gap: 0.5,
  alignItems: 'flex-start',
  '& > label': { width: '100%', minHeight: 0, p: 1.5, gap: 0.25 },
};
const thumbnail = { height: 56, maxWidth: '100%', p: 0.5, borderRadius: 1, objectFit: 'contain' } as const;

export function SitePictureInput({ source, noun, hint, required, ground }: Props): ReactElement {
  const { field, fieldState } = useInput({ source, parse: (address) => address });
  const shown = <Box component="img" src={field.value} alt="" sx={{ ...thumbnail, bgcolor: ground }} />;
  return (
    <Stack sx={compact}>
      <DropZone<Uploaded>
        {...UPLOAD}
        ref={field.ref}
        picture={field.value ? shown : <PhotoIcon color="action" />}
        label={`${field.value ? 'Replace' : 'Choose'} the ${noun}`}
        hint={hint}
        problem={fieldState.error && `Choose a ${noun}.`}
        onUploaded={({ data }) => field.onChange(data.url)}
      />
      {field.value && !required && (
        <Button size="small" variant="text" onClick={() => field.onChange('')}>
          Remove the {noun}
        </Button>
      )}
    </Stack>
  );
}
