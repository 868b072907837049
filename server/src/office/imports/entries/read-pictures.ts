import type { PartImage } from '@motorcycle-parts/shared/catalogue/images/image-schemas';
import { partChangesSchema } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { listedPictures } from '../formats/listed-pictures.ts';
import { pictureCells } from '../own-format/cells.ts';
import { quoted, shortened } from '../values/text.ts';
import type { Entry } from './entry.ts';
import { plainLine } from './read-texts.ts';

const PATH_OF_A_PICTURE = /^(?![a-z]+:|\/\/|www\.).+\.(jpe?g|png|gif|webp|avif)(\?.*)?$/i;

/** The owner may give the shop's address, or that of the folder itself if it is elsewhere. */
function atOldShop(oldShop: string, folder: string, path: string): string {
  const base = oldShop.replace(/\/+$/, '');
  const rest = folder.slice(base.endsWith('/media') ? '/media'.length : 0);
  const isInFolder = base.endsWith(folder.replace('/media', '')) || path.includes(folder);
  return `${base}${isInFolder ? '' : rest}/${path.replace(/^[./]+/, '')}`;
}

/** Empty for a picture that cannot be used. */
function addressOf(entry: Entry, written: string, oldShop: string | undefined): string {
  const { format, optionalQuestions } = entry.reading;
  let address = written.replace(/^\/\/|^(?=www\.)/, 'https://');
  if (format.mediaFolder !== undefined && PATH_OF_A_PICTURE.test(written)) {
    if (!oldShop) {
      if (!optionalQuestions.some(({ about }) => about === 'oldShop')) {
        const message = `The pictures are paths such as ${quoted(written)}, and are left out without the old shop's address. What is it?`;
        optionalQuestions.push({ about: 'oldShop', message, choices: [] });
      }
      return '';
    }
    address = atOldShop(oldShop, format.mediaFolder, written);
  }
  address = address.replaceAll(' ', '%20');
  if (partChangesSchema.shape.img.safeParse(address).success) return address;
  const field = entry.reading.chosen.has('img') ? 'img' : 'images';
  entry.warn(field, `${quoted(written)} is not a web address, so it is not used as a picture.`);
  return '';
}

function altOf(entry: Entry, written: string): string {
  const alt = written && plainLine(entry, written);
  if (alt.length <= LIMITS.imageAlt) return alt;
  entry.warn('alts', `An alt text is cut to ${LIMITS.imageAlt} characters.`);
  return shortened(alt, LIMITS.imageAlt - 1);
}

export function readPictures(entry: Entry, oldShop: string | undefined): void {
  const { reading, item, values } = entry;
  const listed = item.pictures ?? listedPictures(reading, item);
  if (listed.length === 0) return;
  const byAddress = new Map<string | number, PartImage>();
  for (const [place, { url: written, alt }] of listed.entries()) {
    const url = written && addressOf(entry, written, oldShop);
    if (written && !url) continue;
    byAddress.set(url || place, { url, alt: byAddress.get(url)?.alt || altOf(entry, alt) });
  }
  if (byAddress.size > LIMITS.partImages)
    entry.warn(
      'img',
      `A part can have ${LIMITS.partImages} pictures, so the last ${byAddress.size - LIMITS.partImages} of these ${byAddress.size} are left out.`,
    );
  entry.pictures = [...byAddress.values()].slice(0, LIMITS.partImages);
  const { img, images, alts } = pictureCells(entry.pictures);
  if (img) values.img = img;
  if (images) values.images = images;
  if (alts) values.alts = alts;
}
