import type { PartImage } from '@motorcycle-parts/shared/catalogue/images/image-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { Box, TextField } from '@mui/material';
import { type ReactElement, useState } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import { Detail } from '../../platform/display/Text.tsx';
import { imagesIn, imagesText } from './image-list.ts';
import { PictureDrop } from './PictureDrop.tsx';
import { SortablePictures } from './SortablePictures.tsx';

const PLAIN = { compact: true, picture: false, hint: '' };

/** A part's pictures, in their order, each with the text that stands in for it. */
export function PicturesInput(): ReactElement {
  const { getValues } = useFormContext();
  const { field, fieldState } = useController({ name: 'images' });
  const images = imagesIn(field.value);
  const [chosenUrl, choose] = useState('');
  const chosen = images.find(({ url }) => url === chosenUrl) ?? images[0];
  const change = (changed: PartImage[]): void => field.onChange(imagesText(changed));
  const room = Math.max(LIMITS.partImages - images.length, 0);

  // The list is read again after an upload, because it may have changed while the picture was on its way.
  function add(url: string, replaced?: string): void {
    const present = imagesIn(getValues('images'));
    if (present.some((image) => image.url === url)) return;
    const place = present.findIndex((image) => image.url === replaced);
    change(place < 0 ? [...present, { url, alt: '' }] : present.with(place, { url, alt: '' }));
  }

  const place = images.findIndex(({ url }) => url === chosen?.url);
  const which = images.length > 1 ? `picture ${place + 1}` : 'the picture';
  return (
    <>
      {chosen && (
        <>
          <SortablePictures images={images} chosen={chosen.url} onChoose={choose} onChange={change} />
          {images.length > 1 && (
            <Detail>Drag to change the order, or press Space and then the arrow keys.</Detail>
          )}
          <TextField
            label={`Alt text of ${which}`}
            helperText="Optional. What it shows, for those who cannot see it"
            value={chosen.alt}
            onChange={({ target }) => change(images.with(place, { ...chosen, alt: target.value }))}
            slotProps={{ htmlInput: { maxLength: LIMITS.imageAlt } }}
          />
        </>
      )}
      <Box
        sx={{
          display: 'grid',
          gap: 1,
          gridTemplateColumns: chosen && '1fr 1fr',
          gridAutoFlow: 'dense',
          '& > [role=alert]': { gridColumn: '1 / -1' },
        }}
      >
        <PictureDrop
          ref={field.ref}
          room={room}
          problem={fieldState.error?.message}
          onUploaded={add}
          {...(chosen && { ...PLAIN, label: room > 0 ? 'Add more' : 'No room for more' })}
        />
        {chosen && (
          <PictureDrop {...PLAIN} label={`Replace ${which}`} onUploaded={(url) => add(url, chosen.url)} />
        )}
      </Box>
    </>
  );
}
