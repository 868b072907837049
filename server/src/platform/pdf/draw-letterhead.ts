import { HEADERS } from '@motorcycle-parts/shared/platform/brand/brand';
import { paletteOf } from '@motorcycle-parts/shared/platform/brand/palette';
import { PAGE, type Paper } from './paper.ts';
import type { Letterhead } from './pdf-process.ts';

const LOGO = { width: 168, height: 36 };
const PADDING = 6;
/** Pixels to a point, which is 288 to the inch. */
const SHARPNESS = 4;

/** Uploads are WebP, which a PDF cannot hold. The logo stands on the ground that it was made for. */
async function logoOf(
  upload: Buffer,
  background: string,
): Promise<{ png: Buffer; width: number; height: number }> {
  const { default: sharp } = await import('sharp');
  const { data, info } = await sharp(upload)
    .resize(LOGO.width * SHARPNESS, LOGO.height * SHARPNESS, { fit: 'inside' })
    .flatten({ background })
    .png()
    .toBuffer({ resolveWithObject: true });
  return { png: data, width: info.width / SHARPNESS, height: info.height / SHARPNESS };
}

/** Her logo or, if there is none that can be read, the shop's name. Gives the place below it. */
export async function drawLetterhead(
  paper: Paper,
  { brand, logoBytes }: Letterhead,
  room: number,
): Promise<number> {
  const { name, accent } = brand.appearance;
  const { ground } = HEADERS[brand.theme.header];
  const logo = logoBytes && (await logoOf(logoBytes, ground).catch(() => undefined));
  if (!logo)
    return paper.write(name, PAGE.left, PAGE.top, room, {
      size: 14,
      strong: true,
      colour: paletteOf(accent).accent,
    });

  const { png, width, height } = logo;
  paper.pdf.roundedRect(PAGE.left, PAGE.top, width + 2 * PADDING, height + 2 * PADDING, 3).fill(ground);
  paper.pdf.image(png, PAGE.left + PADDING, PAGE.top + PADDING, { width, height });
  return PAGE.top + height + 2 * PADDING;
}
