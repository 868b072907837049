import { NO_PICTURE, srcSetOf } from '@motorcycle-parts/shared/catalogue/images/image-sizes';
import { type ReactElement, useState } from 'react';

interface Props {
  img: string;
  sizes: string;
  /** Empty where the part's name is not needed again. */
  alt?: string;
  className?: string;
  /** True for a picture that is in view as the page opens, so that it is loaded at once. */
  first?: boolean;
  /** A square white frame, in which photographs of any shape look alike. */
  square?: boolean;
}

export function PartPicture({ img, sizes, alt = '', className = '', first, square }: Props): ReactElement {
  const [broken, setBroken] = useState<string>();
  const src = img && img !== broken ? img : NO_PICTURE;

  // A picture that the server rendered may have failed to load before React attached `onError`.
  function check(image: HTMLImageElement | null): void {
    if (image?.complete && image.currentSrc && !image.naturalWidth)
      image.decode().catch(() => setBroken(img));
  }

  return (
    <img
      ref={check}
      loading={first ? 'eager' : 'lazy'}
      fetchPriority={first ? 'high' : 'low'}
      sizes={sizes}
      srcSet={srcSetOf(src)}
      src={src}
      alt={alt}
      width={800}
      height={square ? 800 : 600}
      onError={() => setBroken(img)}
      className={`rounded-lg object-contain ${square ? 'aspect-square border border-steel-100 bg-white' : 'aspect-4/3 bg-paper'} ${className}`}
    />
  );
}
