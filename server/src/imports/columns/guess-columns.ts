import type { Field } from '@motorcycle-parts/shared/imports/import-fields';
import { rawText } from '../files/sheet.ts';
import { yesOrNo } from '../values/text.ts';
import { meaningOf, type PriceKind, priceKind } from './header-words.ts';
import type { Column, Table } from './table.ts';

/** Each field's column. Only `numbers` can have several. */
export type Chosen = Map<Field, Column[]>;

/** The column to take, or the ones between which the owner must choose, and why. */
type Guess = { take: Column[] } | { ask: Column[]; cause: string };

const BIKE_FIELDS: Field[] = ['make', 'model', 'years', 'yearFrom', 'yearTo', 'note'];
const LIST_FIELDS: Field[] = ['sku', 'name', 'numbers', ...BIKE_FIELDS];

const MAY_BE_STOCK = /stock|invent|q(uanti)?ty|on ?hand|avail|bestand|lager/i;
const NOT_STOCK = /min|max|pack|box|case|order|status|date|value|location|code|no\b|unit|uom|track|policy/i;

export function listed(columns: Column[]): string {
  return columns.map(({ name }) => `"${name}"`).join(', ');
}

function areAlike({ rows }: Table, [first, ...others]: Column[]): boolean {
  return others.every(({ index }) =>
    rows.every(({ cells }) => rawText(cells[index]) === rawText(cells[first?.index ?? index])),
  );
}

/** An empty column is no rival to a filled one. */
function filledOf(columns: Column[]): Column[] {
  return columns.some(({ sample }) => sample) ? columns.filter(({ sample }) => sample) : columns.slice(0, 1);
}

function guessPrice(table: Table, free: Column[]): Guess {
  const prices = free.filter(({ header }) => meaningOf(header)?.field === 'price');
  const ofKind = (kind: PriceKind): Column[] => prices.filter(({ header }) => priceKind(header) === kind);
  const filled = prices.filter(({ sample }) => sample);
  const retail = ofKind('retail');
  const best = filledOf(retail.length > 0 ? retail : ofKind('plain'));
  // Beside a sale price, a plain "Price" may as well be what the shop pays.
  const hasRival = retail.length === 0 && ofKind('offer').some(({ sample }) => sample);
  if (filled.length === 0 || (best[0]?.sample && areAlike(table, best) && !hasRival)) {
    return { take: best.slice(0, 1) };
  }
  const cause =
    filled.length > 1
      ? `There are several price columns (${listed(filled)}), and no single one is plainly the retail price`
      : `The only price column (${listed(filled)}) looks like a cost or an offer, not the retail price`;
  return { ask: filled, cause };
}

export function guessColumn(table: Table, field: Field, free: Column[]): Guess {
  if (field === 'price') return guessPrice(table, free);
  // "In stock" often holds a yes or a no, which is no count.
  const usable =
    field === 'stock'
      ? free.filter(({ sample }) => /\d/.test(sample) || yesOrNo(sample) === undefined)
      : free;
  const named = usable.filter(({ header }) => meaningOf(header)?.field === field);
  if (field === 'numbers') return { take: named };
  const rankOf = ({ header }: Column): number => meaningOf(header)?.rank ?? 0;
  const filled = filledOf(named);
  const best = filled.filter((column) => rankOf(column) === Math.min(...filled.map(rankOf)));
  if (!areAlike(table, best))
    return { ask: best, cause: `Several columns have such a name (${listed(best)})` };
  if (best.length > 0 || field !== 'stock') return { take: best.slice(0, 1) };

  const near = usable.filter(
    ({ header, sample }) => sample && MAY_BE_STOCK.test(header) && !NOT_STOCK.test(header),
  );
  return near.length > 0
    ? { ask: near, cause: `No column is plainly the stock, but see ${listed(near)}` }
    : { take: [] };
}

export function hasYears(chosen: Chosen): boolean {
  return chosen.has('years') || chosen.has('yearFrom') || chosen.has('yearTo');
}

export function hasLists(chosen: Chosen): boolean {
  return chosen.has('model') || chosen.has('numbers');
}

/** The fields that describe a part, as opposed to naming it or listing its bikes and numbers. */
export function partFields(chosen: Chosen): Field[] {
  return [...chosen.keys()].filter((field) => !LIST_FIELDS.includes(field));
}

/** Some names mean one thing in a price list and another in a fitment sheet. Only guesses are moved. */
export function readInContext(chosen: Chosen, isGuess: (field: Field) => boolean, hasPrices: boolean): void {
  const move = (from: Field, to: Field): void => {
    const columns = chosen.get(from);
    if (!columns || chosen.has(to) || !isGuess(from) || !isGuess(to)) return;
    chosen.set(to, columns);
    chosen.delete(from);
  };
  const drop = (fields: Field[]): void => {
    for (const field of fields.filter(isGuess)) chosen.delete(field);
  };
  if (hasPrices) move('description', 'name');
  if (chosen.has('model') && !hasPrices && (hasYears(chosen) || !chosen.has('stock'))) move('brand', 'make');
  if (!chosen.has('model')) move('make', 'brand');
  if (!chosen.has('make') || !chosen.has('model')) drop(BIKE_FIELDS);
  // A supplier's "family" is a range of goods, not one part's sizes.
  if (!chosen.has('option')) move('family', 'category');
  if (!chosen.has('option') || !chosen.has('family')) drop(['family', 'option']);
  // In a sheet of bikes or numbers, a brand or a type may be the bike's or the other maker's.
  if (hasLists(chosen) && !hasPrices && !chosen.has('stock')) drop(partFields(chosen));
}
