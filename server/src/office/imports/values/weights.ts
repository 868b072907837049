import type { WeightUnit } from '@motorcycle-parts/shared/office/imports/import-fields';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';

export const GRAMS_IN: Record<WeightUnit, number> = { g: 1, kg: 1000, lb: 453.59237, oz: 28.349523125 };

const SPELLINGS: [WeightUnit, RegExp][] = [
  ['g', /^(g|gr|gms?|gram(me?)?s?|gramos|г|гр)$/],
  ['kg', /^(kgs?|kilos?|kilogram(me?)?s?|кг)$/],
  ['lb', /^(lbs?|pounds?|libras?)$/],
  ['oz', /^(oz|ounces?)$/],
];

export function weightUnitOf(word: string): WeightUnit | undefined {
  const folded = fold(word);
  return SPELLINGS.find(([, spelling]) => spelling.test(folded))?.[0];
}

/** The unit in a column's name, such as "Weight (kg)", "weight_lbs" or "WeightOz". */
export function weightUnitIn(header: string): WeightUnit | undefined {
  const words = header.replace(/([a-z])([A-Z])/g, '$1 $2').match(/\p{L}+/gu) ?? [];
  return words.map(weightUnitOf).find(Boolean);
}
