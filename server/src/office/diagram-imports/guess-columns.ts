import type { Columns } from './column-names.ts';
import { looksLikeNumber, looksLikeQuantity, looksLikeReference, looksLikeShortNumber } from './looks.ts';
import type { Rows } from './table-rows.ts';

const hasWords = (text: string): boolean => /\p{L}{2}/u.test(text) && !looksLikeQuantity(text);

/** Without a header the references come first, and the other columns are known by what most of their cells hold. */
export function guessColumns(rows: Rows): Columns {
  const filled = rows.filter(({ cells }) => cells.filter(Boolean).length > 1);
  const width = Math.max(0, ...filled.map(({ cells }) => cells.length));
  const left = Array.from({ length: width }, (_, column) => ({
    column,
    texts: filled.flatMap(({ cells }) => cells[column] || []),
  })).filter(({ texts }) => texts.length > 0);

  function take(isIt: (text: string) => boolean, among = left.length): number | undefined {
    const place = left
      .slice(0, among)
      .findIndex(({ texts }) => 2 * texts.filter(isIt).length >= texts.length);
    return place < 0 ? undefined : left.splice(place, 1)[0]?.column;
  }

  return {
    ref: take(looksLikeReference, 1),
    number:
      take(looksLikeNumber, 3) ?? take((text) => looksLikeNumber(text) || looksLikeShortNumber(text), 1),
    name: take(hasWords),
    quantity: take(looksLikeQuantity),
    remark: take(hasWords),
  };
}
