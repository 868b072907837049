import type { PartImage } from '@motorcycle-parts/shared/catalogue/images/image-schemas';
import type { Row } from '../columns/table.ts';
import { splitList } from '../values/lists.ts';
import { cellText, tidyParagraphs } from '../values/text.ts';
import { type Reading, textAt } from './format.ts';

/** An address may have a comma or a space in it, so one of those alone only counts before the start of another. */
const BETWEEN_LINKS = /\n|[,;|](?:\s|$)|[,;|\s](?=(?:https?:)?\/)/i;

/** A text without bars is cut at its commas only if that gives no more pieces than there are pictures. */
export function altsIn(text: string, pictures: number): string[] {
  if (!text || pictures === 1) return [text];
  const pieces = splitList(text, text.includes('|') ? '|' : ',');
  return pieces.length <= pictures ? pieces : [text];
}

/** The pictures in a row's own cells, as they are written. */
export function listedPictures({ chosen, format }: Reading, row: Row): PartImage[] {
  const linksOf = (field: 'img' | 'images', between: RegExp): string[] =>
    (chosen.get(field) ?? [])
      .flatMap(({ index }) => tidyParagraphs(cellText(row.cells[index])).split(between))
      .flatMap((link) => link.trim() || []);
  const text = textAt(row, chosen.get('alts')?.[0]);
  if (!format.verbatim) {
    const links = [...linksOf('img', BETWEEN_LINKS), ...linksOf('images', BETWEEN_LINKS)];
    const alts = altsIn(text, links.length);
    return links.map((url, place) => ({ url, alt: alts[place] ?? '' }));
  }
  // In the shop's own export every picture has its place, even if its cell is blank or its column is gone.
  const links = [textAt(row, chosen.get('img')?.[0]), ...linksOf('images', /\s/)];
  const alts = splitList(text, '|');
  return Array.from({ length: Math.max(links.length, alts.length) }, (_, place) => ({
    url: links[place] ?? '',
    alt: alts[place] ?? '',
  }));
}
