import { cellLine, yesOrNo } from '../values/text.ts';
import type { Chosen } from './chosen.ts';
import { holdsCodes, holdsCounts, holdsNumbers, isBelow } from './column-values.ts';
import { meaningOf } from './header-words.ts';
import { priceKind } from './price-words.ts';
import { type Column, listed, noteColumn, type Table } from './table.ts';

const MAY_HIDE = /^(status|visibility|a[ck]ti[fv][ao]?|attivo|aktywny)$/;
const OTHER_UNIT = /(?<![a-z])(cents?|pence|(per|pro|je) ?100+)(?![a-z])/i;

function mayHide({ header, key, values }: Column): boolean {
  const field = meaningOf(header)?.field;
  // A "Published" column may hold dates, which do not say yes or no. Only words count.
  if (field === 'hidden' || field === 'published')
    return values.some((cell) => /^\p{L}+$/u.test(cellLine(cell)));
  return MAY_HIDE.test(key) && values.map(cellLine).some((text) => yesOrNo(text) === false);
}

/** Says where the unused columns suggest that a price, SKU, stock or visibility is being missed. */
export function checkColumns(table: Table, chosen: Chosen, unused: Column[]): void {
  const price = chosen.get('price')?.[0];
  const costs = [...(chosen.get('cost') ?? []), ...unused];
  const cost =
    price && costs.find((column) => priceKind(column.header) === 'cost' && isBelow(table, price, column));
  if (cost)
    noteColumn(
      table,
      price,
      `Most of these prices are below ${listed([cost])}. Check that this is the right column.`,
    );
  if (price && OTHER_UNIT.test(price.header))
    noteColumn(table, price, 'These are taken as written: as the price of one piece, and not in cents.');

  const coded =
    unused.find(({ header }) => meaningOf(header)?.field === 'sku') ??
    unused.find((column) => !meaningOf(column.header) && holdsCodes(column) && !holdsNumbers(column));
  if (coded && !chosen.has('sku'))
    noteColumn(
      table,
      coded,
      'No SKU column was found, so parts go by their names. If these are SKUs, choose this column.',
    );

  const worded = unused.find((column) => meaningOf(column.header)?.field === 'stock' && !holdsCounts(column));
  if (worded && !chosen.has('stock'))
    noteColumn(table, worded, 'This column holds no counts, so it is not read as the stock.');

  const switched = unused.find(mayHide);
  if (switched && !chosen.has('hidden') && !chosen.has('published'))
    noteColumn(
      table,
      switched,
      'This column may say which parts are not for sale. It is not read, so it hides none.',
    );
}
