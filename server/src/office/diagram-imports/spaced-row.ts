import { quoted } from '../imports/values/text.ts';
import {
  isPlainlyNumber,
  looksLikeLongReference,
  looksLikeNumber,
  looksLikePrice,
  looksLikeQuantity,
  looksLikeReference,
  looksLikeShortNumber,
} from './looks.ts';
import { isDitto } from './table-rows.ts';

/** BMW and KTM print their numbers in groups, as 11 42 7 673 541 and 590 30 011 000. They stay one word, as 2 pcs does. */
const WORD = /(?:\d\d \d\d \d|\d{3} \d\d) \d{3} \d{3}(?!\S)|\d+ pcs?\.?(?!\S)|\S+/gi;
const OTHER_GROUPS = /^\S+ (\d{2,3}(?: \d{1,3}){1,3} \d{3})(?!\S)/;

/** A line whose reference and part number are known. Where its name ends depends on the other lines. */
export interface SpacedRow {
  ref: string;
  number: string;
  /** How many of `words` stood before the number. */
  numberAt: number;
  words: string[];
  /** Whether runs of spaces showed where the cells end, so that each of `words` is a whole cell. */
  hasCells: boolean;
}

/** What the header, or else most of the lines, say of all of them. */
export interface Layout {
  quantity: 'beforeName' | 'afterName' | 'either' | 'none';
  isNumberFirst: boolean;
  hasPrices: boolean;
}

function wordsIn(line: string): string[] {
  const words: string[] = line.match(WORD) ?? [];
  const grouped = words.some((word) => word.includes(' ')) ? undefined : OTHER_GROUPS.exec(line)?.[1];
  if (grouped) words.splice(1, grouped.split(' ').length, grouped);
  return words;
}

function placeOfNumber(words: string[]): number {
  const [first = '', second = ''] = words;
  const plain = words.findIndex(isPlainlyNumber);
  if (plain >= 0) return plain;
  if (looksLikeNumber(first)) return 0;
  const isBeforeName = second !== '' && !looksLikeQuantity(second);
  if (looksLikeShortNumber(first) && isBeforeName) return 0;
  if (isDitto(first) && isBeforeName && (words.length > 2 || !isDitto(second))) return 0;
  return looksLikeQuantity(first) && looksLikeNumber(second) ? 1 : -1;
}

function rowOf([...words]: string[], hasCells: boolean): SpacedRow {
  const [first = ''] = words;
  // Five digits with no number after them are the part number of a row that has the reference above it.
  const isNumber = looksLikeLongReference(first) && !words.slice(1).some(isPlainlyNumber);
  const ref = (looksLikeReference(first) && !isNumber) || isDitto(first) ? (words.shift() as string) : '';
  const numberAt = placeOfNumber(words);
  const number = numberAt < 0 || (numberAt > 0 && !ref) ? '' : words.splice(numberAt, 1).join('');
  return { ref, number, numberAt, words, hasCells };
}

export function spacedRow(line: string): SpacedRow {
  const runs = line.split(/ {2,}/);
  const byWords = rowOf(wordsIn(line.replace(/ +/g, ' ')), false);
  if (runs.length < 3) return byWords;
  const byCells = rowOf(runs, true);
  if (byCells.number || !byCells.ref) return byCells.ref || !byWords.ref ? byCells : byWords;
  const numberAt = byCells.words.findIndex(looksLikeNumber);
  if (numberAt < 0) return isPlainlyNumber(byWords.number) ? byWords : byCells;
  return { ...byCells, numberAt, number: byCells.words.splice(numberAt, 1).join('') };
}

/** The quantity comes before the name or is the last figure. In a list without quantities, a bare figure is a size. */
export function placeOfQuantity({ words, numberAt, hasCells }: SpacedRow, where: Layout['quantity']): number {
  const last = words.length - 1;
  if (last > 0 && isDitto(words[last] ?? '') && where !== 'none' && !hasCells) return last;
  const isIt = (word = ''): boolean =>
    looksLikeQuantity(word) && (hasCells || where !== 'none' || !/^[\d.,]+$/.test(word));
  const mayLead = where === 'beforeName' || numberAt === 1 || !isIt(words[last]);
  if (isIt(words[0]) && mayLead && where !== 'afterName') return 0;
  const place = where === 'beforeName' ? -1 : words.findLastIndex((word) => isIt(word));
  return place < 0 && hasCells ? words.findLastIndex((word, at) => at > 0 && isDitto(word)) : place;
}

function doubtsAbout(row: SpacedRow, place: number, layout: Layout): string[] {
  const { number, numberAt, words, hasCells } = row;
  const quantity = words[place] ?? '';
  const figures = words.filter(looksLikeQuantity);
  const isAmidWords = !hasCells && place > 0 && place < words.length - 1;
  const isUnsure =
    layout.quantity !== 'beforeName' && (figures.length > 1 || isAmidWords || looksLikeShortNumber(quantity));
  const followsQuantity = numberAt === 1 && place === 0;
  const isAstray =
    numberAt > 0 && !followsQuantity && (layout.isNumberFirst || looksLikeNumber(words[0] ?? ''));
  const figure = figures.at(-1);
  return [
    (isAstray || (!hasCells && looksLikeShortNumber(number))) &&
      `${quoted(number)} is taken for its part number. Check it.`,
    quantity && isUnsure && `${quoted(quantity)} is taken for its quantity. Check it.`,
    !quantity && figure && `${quoted(figure)} is taken for part of its name, so its quantity is 1. Check it.`,
    !quantity && !figure && layout.quantity !== 'none' && 'It has no quantity, so it is 1.',
  ].flatMap((doubt) => doubt || []);
}

/** Gives the cells reference, number, name, quantity, remark and price. */
export function cellsOfSpaced(read: SpacedRow, layout: Layout): { cells: string[]; doubts: string[] } {
  // Among the words of a name, 2.50 may be a shim's thickness.
  const isPrice = (word: string, at: number): boolean =>
    looksLikePrice(word) &&
    (read.hasCells ||
      layout.hasPrices ||
      /\p{Sc}/u.test(word) ||
      looksLikeQuantity(read.words[at - 1] ?? ''));
  const priceAt = read.words.findLastIndex(isPrice);
  const row = { ...read, words: read.words.filter((_, at) => at !== priceAt) };
  const place = placeOfQuantity(row, layout.quantity);
  const rest = row.words.filter((_, at) => at !== place);
  const beforeQuantity = place > 0 ? place : rest.length;
  const name = rest.splice(0, row.hasCells ? 1 : beforeQuantity).join(' ');
  return {
    cells: [row.ref, row.number, name, row.words[place] ?? '', rest.join(' '), read.words[priceAt] ?? ''],
    doubts: doubtsAbout(row, place, layout),
  };
}
