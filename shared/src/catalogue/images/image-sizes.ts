/** Every upload is stored at these widths. Its address is that of the widest. */
export const IMAGE_WIDTHS = [160, 320, 640, 1280] as const;

/** An upload that is larger than the widest is also stored at this width. Any other answers for it with its widest. */
export const ZOOM_WIDTH = 2048;

export const MAIN_WIDTH = IMAGE_WIDTHS[3];

export const IMAGE_TYPES = ['image/jpeg', 'image/png', 'image/webp', 'image/gif', 'image/avif'] as const;

export const NO_PICTURE = '/illustrations/parts/no-picture.svg';

export function imageFileName(hash: string, width: number): string {
  return `${hash}-${width}.webp`;
}

/** The `srcset` of an uploaded picture. Other pictures come in one size. */
export function srcSetOf(url: string, widths: readonly number[] = IMAGE_WIDTHS): string | undefined {
  const hash = /^\/images\/([0-9a-f]+)-\d+\.webp$/.exec(url)?.[1];
  return hash && widths.map((width) => `/images/${imageFileName(hash, width)} ${width}w`).join(', ');
}
