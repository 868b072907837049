import { NO_PICTURE, srcSetOf } from '@motorcycle-parts/shared/images/image-sizes';
import { type ReactElement, useState } from 'react';

interface Props {
  img: string;
  sizes: string;
  /** Empty where the part's name is not needed again. */
  alt?: string;
  className?: string;
}

export function PartPicture({ img, sizes, alt = '', className = '' }: Props): ReactElement {
  const [broken, setBroken] = useState<string>();
  const src = img && img !== broken ? img : NO_PICTURE;
  return (
    <img
      loading="lazy"
      sizes={sizes}
      srcSet={srcSetOf(src)}
      src={src}
      alt={alt}
      width={800}
      height={600}
      onError={() => setBroken(img)}
      className={`aspect-4/3 rounded-lg bg-paper object-contain ${className}`}
    />
  );
}
