import type { PartImage } from '@motorcycle-parts/shared/catalogue/images/image-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { Column, Row } from '../columns/table.ts';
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

function linksIn(row: Row, columns: Column[] = [], between = BETWEEN_LINKS): string[] {
  return columns
    .flatMap(({ index }) => tidyParagraphs(cellText(row.cells[index])).split(between))
    .flatMap((link) => link.trim() || []);
}

/** In a plain list, "Image 3" is the third picture. A place that the row leaves blank has an empty link. */
function placedLinks({ chosen }: Reading, row: Row): string[] {
  const links = linksIn(row, chosen.get('img'));
  if (chosen.has('img') && links.length === 0) links.push('');
  for (const column of chosen.get('images') ?? []) {
    const number = Math.min(Number(/\d+/.exec(column.header)?.[0] ?? 1), LIMITS.partImages);
    while (links.length < number - 1) links.push('');
    const [first = '', ...others] = linksIn(row, [column]);
    links.push(first, ...others);
  }
  const filled = links.findLastIndex(Boolean) + 1;
  // One blank at the end is enough to say that the list is not whole.
  return filled > 0 ? links.slice(0, Math.min(filled + 1, Math.max(filled, LIMITS.partImages))) : [];
}

/** The pictures in a row's own cells, as they are written. */
export function listedPictures(reading: Reading, row: Row): PartImage[] {
  const { chosen, format } = reading;
  const text = textAt(row, chosen.get('alts')?.[0]);
  if (!format.verbatim) {
    const links = format.columns
      ? [...linksIn(row, chosen.get('img')), ...linksIn(row, chosen.get('images'))]
      : placedLinks(reading, row);
    const alts = altsIn(text, links.filter(Boolean).length);
    return links.map((url) => ({ url, alt: (url && alts.shift()) || '' }));
  }
  // In the shop's own export every picture has its place, even if its cell is blank or its column is gone.
  const links = [textAt(row, chosen.get('img')?.[0]), ...linksIn(row, chosen.get('images'), /\s/)];
  const alts = splitList(text, '|');
  return Array.from({ length: Math.max(links.length, alts.length) }, (_, place) => ({
    url: links[place] ?? '',
    alt: alts[place] ?? '',
  }));
}
