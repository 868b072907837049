import type { Field } from '@motorcycle-parts/shared/office/imports/import-fields';
import type { Column } from './table.ts';

/** Each field's column. Only `numbers` can have several. */
export type Chosen = Map<Field, Column[]>;

const BIKE_FIELDS: Field[] = ['make', 'model', 'years', 'yearFrom', 'yearTo', 'note'];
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
