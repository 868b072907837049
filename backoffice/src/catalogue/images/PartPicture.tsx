import { NO_PICTURE, srcSetOf } from '@motorcycle-parts/shared/catalogue/images/image-sizes';
import { Box } from '@mui/material';
import { type ReactElement, useState } from 'react';

const style = { flexShrink: 0, objectFit: 'contain', borderRadius: 1, bgcolor: 'background.default' };

export function PartPicture({ img, size }: { img: string; size: number }): ReactElement {
  const [broken, setBroken] = useState('');
  const src = img && img !== broken ? img : NO_PICTURE;
  return (
    <Box
      component="img"
      src={src}
      srcSet={srcSetOf(src)}
      sizes={`${size}px`}
      alt=""
      loading="lazy"
      onError={() => setBroken(img)}
      sx={{ ...style, width: size, height: size }}
    />
  );
}
