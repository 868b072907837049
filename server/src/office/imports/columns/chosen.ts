import type { Field } from '@motorcycle-parts/shared/office/imports/import-fields';
import type { Column } from './table.ts';

/** Each field's column. Only the `REPEATED_FIELDS` can have several. */
export type Chosen = Map<Field, Column[]>;

export const BIKE_FIELDS: Field[] = ['make', 'model', 'years', 'yearFrom', 'yearTo', 'note'];
const LIST_FIELDS: Field[] = ['sku', 'name', 'numbers', ...BIKE_FIELDS];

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

/**
 * Reassigns guessed columns by the others in the table: "Brand" is the part's in a price list, but the bike's make in a
 * fitment sheet. A column that the owner chose is never moved.
 */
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
  // Without an option column, a supplier's "family" is a range of goods, so it is read as the category.
  if (!chosen.has('option')) move('family', 'category');
  if (!chosen.has('option') || !chosen.has('family')) drop(['family', 'option']);
  // In a sheet of bikes or numbers, a brand or type may be the bike's or another maker's, so it is not imported.
  if (hasLists(chosen) && !hasPrices && !chosen.has('stock')) drop(partFields(chosen));
}
