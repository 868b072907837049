import { existsSync } from 'node:fs';
import { join } from 'node:path';
import sharp, { type Sharp } from 'sharp';

// Pictures of 49 megapixels in every accepted format, in the variants that take their decoders the most memory.

const SIDE = 7000;

const deep = (image: Sharp): Sharp => image.ensureAlpha(0.9).toColourspace('rgb16');
const PROGRESSIVE = { progressive: true, chromaSubsampling: '4:4:4' };

const KINDS: Record<string, (image: Sharp) => Sharp> = {
  'plain.png': (image) => image.png(),
  '16-bit.png': (image) => deep(image).png(),
  'interlaced.png': (image) => image.ensureAlpha(0.9).png({ progressive: true }),
  '16-bit-interlaced.png': (image) => deep(image).png({ progressive: true }),
  'turned.png': (image) => deep(image).withMetadata({ orientation: 6 }).png(),
  'turned.jpg': (image) => image.withMetadata({ orientation: 6 }).jpeg(),
  'progressive.jpg': (image) => image.jpeg(PROGRESSIVE),
  'progressive-cmyk.jpg': (image) => image.toColourspace('cmyk').jpeg(PROGRESSIVE),
  'lossy.webp': (image) => image.ensureAlpha(0.9).webp({ effort: 0 }),
  'lossless.webp': (image) => image.webp({ lossless: true, effort: 0 }),
  'plain.gif': (image) => image.gif({ effort: 1, dither: 0 }),
  'plain.avif': (image) => image.avif({ effort: 0, chromaSubsampling: '4:2:0' }),
  '12-bit.avif': (image) => deep(image).avif({ effort: 0, bitdepth: 12 }),
};

/** Writes those that the folder does not have yet, and gives the paths of all. */
export async function largePictures(folder: string): Promise<string[]> {
  const paths: string[] = [];
  for (const [name, encode] of Object.entries(KINDS)) {
    const path = join(folder, name);
    paths.push(path);
    if (existsSync(path)) continue;
    // Flat blocks keep the file within the limit of an upload.
    const blocks = Buffer.from(Array.from({ length: 20 * 20 * 3 }, (_, place) => (place * 67) % 256));
    const image = sharp(blocks, { raw: { width: 20, height: 20, channels: 3 } });
    await encode(image.resize(SIDE, SIDE, { kernel: 'nearest' })).toFile(path);
  }
  return paths;
}
