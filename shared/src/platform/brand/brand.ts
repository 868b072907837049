/** What a new shop is called, and its colour. */
export const FIRST_NAME = 'Motorcycle Parts';
export const FIRST_ACCENT = '#c2410c';

/** The logo is made for the header's ground, so it stands on that ground in mail and on invoices too. */
export const HEADERS = {
  dark: { ground: '#16191d', text: '#ffffff' },
  light: { ground: '#ffffff', text: '#16191d' },
} as const;

type BrandPicture = 'logo' | 'icon' | 'share';

/**
 * Uploads are stored as WebP, which some mail programs and link previews cannot show, so the shop serves an uploaded
 * logo or icon as PNG too. Any other picture is used as it is.
 */
export function pngAddress(kind: BrandPicture, picture: string): string {
  const version = /^\/images\/([0-9a-f]{8})/.exec(picture)?.[1];
  return version ? `/brand/${kind}.png?v=${version}` : picture;
}
