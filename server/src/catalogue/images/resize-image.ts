import { IMAGE_WIDTHS, MAIN_WIDTH, ZOOM_WIDTH } from '@motorcycle-parts/shared/catalogue/images/image-sizes';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import sharp, { type Sharp } from 'sharp';
import { Refusal } from '../../platform/http/refusal.ts';
import type { ImageSizes } from './image-store.ts';

// The readers of other formats, SVG above all, never see an upload.
sharp.block({ operation: ['VipsForeignLoad'] });
sharp.unblock({
  operation: ['Jpeg', 'Png', 'Webp', 'Nsgif', 'Heif'].map((name) => `VipsForeignLoad${name}Buffer`),
});
sharp.cache(false);

function refusalOf(error: unknown): Refusal {
  return String(error).includes('pixel limit')
    ? new Refusal(413, 'too_large', `The picture has more than ${LIMITS.imagePixels / 1e6} megapixels.`)
    : new Refusal(
        415,
        'not_an_image',
        'The file is not a readable JPEG, PNG, WebP, GIF or AVIF picture. SVG is not accepted.',
      );
}

function opened(upload: Buffer): Sharp {
  return sharp(upload, { limitInputPixels: LIMITS.imagePixels, autoOrient: true, failOn: 'error' });
}

/** Reads only the file's header. */
export async function pixelsOf(upload: Buffer): Promise<number> {
  try {
    const { width, height } = await opened(upload).metadata();
    return width * height;
  } catch (error) {
    throw refusalOf(error);
  }
}

/** Judges an upload by its content alone. Writing it anew drops its metadata and anything hidden in it. */
export async function resizeImage(upload: Buffer): Promise<ImageSizes> {
  const sizes: ImageSizes = new Map();
  try {
    const image = opened(upload);
    const upright = (await image.metadata()).autoOrient;
    const isLarge = upright.width > MAIN_WIDTH || upright.height > 2 * MAIN_WIDTH;
    for (const width of isLarge ? [...IMAGE_WIDTHS, ZOOM_WIDTH] : IMAGE_WIDTHS) {
      const bytes = await image
        .clone()
        .resize({ width, height: 2 * width, fit: 'inside', withoutEnlargement: true })
        .webp({ quality: 82 })
        .toBuffer();
      sizes.set(width, bytes);
    }
  } catch (error) {
    throw refusalOf(error);
  }
  return sizes;
}
