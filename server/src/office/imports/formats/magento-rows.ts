import { type Column, noteColumn, type Row } from '../columns/table.ts';
import { type Reading, textAt, wordAt } from './format.ts';

export const DISABLED = /^([02]|disabled)$/;
/** What a configurable product may say of a child besides its options. */
const NO_OPTION = /^(sku|price|qty|image|default|display)$/;

/** Splits text such as `sku=GL-M,size=M,color=Red` into keys and values. A value may itself have commas. */
export function pairsIn(text: string): [string, string][] {
  return text.split(/,(?=\w+=)/).map((pair) => {
    const [key = '', ...value] = pair.split('=');
    return [key, value.join('=').replace(/^"(.*)"$/, '$1')];
  });
}

/** Maps the SKU of each child of a configurable product to its parent's row and its option, such as "M / Red". */
export function childrenOf(
  rows: Row[],
  variations: Column | undefined,
): Map<string, { parent: Row; option: string }> {
  return new Map(
    rows.flatMap((parent) =>
      textAt(parent, variations)
        .split('|')
        .filter(Boolean)
        .map((child) => {
          const pairs = pairsIn(child);
          const option = pairs.flatMap(([key, value]) => (NO_OPTION.test(key) ? [] : value)).join(' / ');
          return [new Map(pairs).get('sku') ?? '', { parent, option }] as const;
        }),
    ),
  );
}

/** A row with a store view only overrides its SKU's main row, as a translation does. */
export function mainRows({ table, chosen, extras }: Reading, skuOf: (row: Row) => string): Row[] {
  const seen = new Set(table.rows.filter((row) => !textAt(row, extras.view)).map(skuOf));
  const views: Row[] = [];
  const isDefault = (row: Row): number => Number(wordAt(row, extras.view) === 'default');
  const overrides = table.rows.filter((row) => textAt(row, extras.view));
  // If a SKU has no row without a store view, its row for the default view is used, or else its first.
  for (const row of overrides.sort((a, b) => isDefault(b) - isDefault(a))) {
    if (seen.has(skuOf(row))) views.push(row);
    else seen.add(skuOf(row));
  }
  if (views.length > 0) {
    const priced = views.filter((row) => textAt(row, chosen.get('price')?.[0])).length;
    const off = views.filter((row) => DISABLED.test(wordAt(row, chosen.get('published')?.[0]))).length;
    const counts = [
      views.length,
      priced && `${priced} of them with a price of their own`,
      off && `${off} of them disabled`,
    ];
    noteColumn(
      table,
      extras.view,
      `Rows for other store views are left out: ${counts.filter(Boolean).join(', ')}.`,
    );
  }
  const left = new Set(views);
  return table.rows.filter((row) => !left.has(row));
}
