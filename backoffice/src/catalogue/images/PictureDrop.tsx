import type { Uploaded } from '@motorcycle-parts/shared/catalogue/images/image-schemas';
import { IMAGE_TYPES } from '@motorcycle-parts/shared/catalogue/images/image-sizes';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import PhotoIcon from '@mui/icons-material/AddPhotoAlternateOutlined';
import type { ComponentProps, ReactElement } from 'react';
import { DropZone } from '../../platform/forms/DropZone.tsx';

const LIMIT = `${LIMITS.imageBytes / 1024 / 1024} MB`;

type Props = Partial<Omit<ComponentProps<typeof DropZone<Uploaded>>, 'onUploaded'>> & {
  onUploaded: (url: string) => void;
};

export function PictureDrop({ onUploaded, picture, label, ...zone }: Props): ReactElement {
  return (
    <DropZone<Uploaded>
      create="images"
      field="image"
      maxBytes={LIMITS.imageBytes}
      tooLarge={`The picture is larger than ${LIMIT}.`}
      picture={picture ?? <PhotoIcon fontSize="large" color="action" />}
      label={label ?? 'Choose or drop a picture'}
      hint={`JPEG, PNG, WebP, GIF or AVIF, up to ${LIMIT}`}
      accept={IMAGE_TYPES.join(',')}
      onUploaded={({ data }) => onUploaded(data.url)}
      {...zone}
    />
  );
}
