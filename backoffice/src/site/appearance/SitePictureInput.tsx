import PhotoIcon from '@mui/icons-material/AddPhotoAlternateOutlined';
import { Box, Button, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { useInput } from 'react-admin';
import { PictureDrop } from '../../catalogue/images/PictureDrop.tsx';

interface Props {
  source: string;
  /** Completes "Choose the …". */
  noun: string;
  hint: string;
  required?: boolean;
  /** The colour that the picture will stand on. */
  ground?: string;
}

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
      <PictureDrop
        ref={field.ref}
        picture={field.value ? shown : <PhotoIcon color="action" />}
        label={`${field.value ? 'Replace' : 'Choose'} the ${noun}`}
        hint={hint}
        problem={fieldState.error && `Choose a ${noun}.`}
        onUploaded={field.onChange}
      />
      {field.value && !required && (
        <Button size="small" variant="text" onClick={() => field.onChange('')}>
          Remove the {noun}
        </Button>
      )}
    </Stack>
  );
}
