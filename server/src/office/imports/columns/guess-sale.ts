import type { Field } from '@motorcycle-parts/shared/office/imports/import-fields';
import { readDate } from '../values/dates.ts';
import { cellLine, meansNone } from '../values/text.ts';
import type { Chosen } from './chosen.ts';
import { allMatch, isBelow, numberOf } from './column-values.ts';
import { isRecommended, reductionOf } from './price-words.ts';
import { type Column, listed, type Table } from './table.ts';

/** Names that mean a sale's dates only beside a sale. */
const DATES = {
  saleFrom: /^(date|valid|gultig)?(from|starts?|von|ab)(date)?$/,
  saleUntil: /^(date|valid|gultig)?(to|until|ends?|bis)(date)?$/,
};

/** True for amounts, or for no values at all. A column of 1 and 0 is a switch. */
function mayHoldPrices(column: Column): boolean {
  const values = column.values.filter((cell) => !meansNone(cellLine(cell)));
  const amounts = values.filter((cell) => numberOf(cell) !== undefined);
  return amounts.length >= values.length / 2 && (!allMatch(column, /^[01]$/) || allMatch(column, /^0$/));
}

/** False where the price would not be a true former price, or is mostly the lower, as a cost is. */
export function isSaleOf(table: Table, sale: Column, price: Column): boolean {
  return !isRecommended(price.header) && !isBelow(table, price, sale);
}

/** Adds the columns of a plain list that tell of a sale. Gives what the owner should know of those that it leaves. */
export function guessSale(
  table: Table,
  chosen: Chosen,
  free: Column[],
  isGuess: (field: Field) => boolean,
): [Column, string][] {
  const price = chosen.get('price')?.[0];
  const doubts: [Column, string][] = [];
  for (const field of (['sale', 'compareAt'] as const).filter(isGuess)) {
    const named = free.filter((column) => reductionOf(column.header) === field && mayHoldPrices(column));
    const column = named.find(({ sample }) => sample) ?? named[0];
    if (!column) continue;
    if (price && isRecommended(price.header)) {
      if (column.sample)
        doubts.push([
          column,
          `This is not read as a sale, because ${listed([price])} is no price that you have charged. If it is, choose this column yourself.`,
        ]);
      continue;
    }
    // "Old price" beside "New price" is a list of changes that are meant to last.
    const fits =
      field === 'sale' ? !price || isSaleOf(table, column, price) : price && !/new|neu/.test(price.key);
    if (fits) chosen.set(field, [column]);
  }
  if (!chosen.has('sale') && !chosen.has('compareAt')) return doubts;
  for (const field of (['saleFrom', 'saleUntil'] as const).filter(
    (each) => isGuess(each) && !chosen.has(each),
  )) {
    const column = free.find(({ key, values }) => DATES[field].test(key) && values.some(readDate));
    if (column) chosen.set(field, [column]);
  }
  return doubts;
}
