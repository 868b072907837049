import type { Years } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { CatalogueIndex } from '../catalogue-index.ts';
import { mergeSpellings } from '../spellings.ts';
import { type Model, slotOf, yearsOf } from './model-index.ts';

/** The bike picker offers a range with no first year back to this year, or to the model's earliest stated year. */
const EARLIEST_OFFERED = 1950;

function isOffered(index: CatalogueIndex, row: number, withHidden: boolean): boolean {
  const part = index.slots[slotOf(row)];
  return part !== undefined && (withHidden || !part.hidden);
}

export function hasVisibleParts(index: CatalogueIndex, model: Model): boolean {
  return model.rows.some((row) => isOffered(index, row, false));
}

/** The makes or models among `models` that have parts. */
export function namesOf(
  index: CatalogueIndex,
  models: Model[],
  field: 'make' | 'model',
  withHidden = false,
): string[] {
  const counts = index.remember(`rows of models:${withHidden}`, () => new Map<Model, number>());
  const spellings = models.map((model) => {
    const count = counts.get(model) ?? model.rows.filter((row) => isOffered(index, row, withHidden)).length;
    counts.set(model, count);
    return { key: model[`${field}Key`], text: model[field], count };
  });
  return mergeSpellings(spellings).map(({ value }) => value);
}

/** The years that have parts, the newest first. */
export function yearsWithParts(index: CatalogueIndex, models: Model[], withHidden: boolean): number[] {
  return yearsCovered(
    models.flatMap(({ rows }) => rows.filter((row) => isOffered(index, row, withHidden)).map(yearsOf)),
  );
}

/** The newest first. An open end reaches next year's models. */
export function yearsCovered(ranges: Years[]): number[] {
  const stated = new Set(ranges.flatMap(({ yearFrom, yearTo }) => [yearFrom ?? [], yearTo ?? []].flat()));
  const first = Math.min(EARLIEST_OFFERED, ...stated);
  const last = Math.max(new Date().getUTCFullYear() + 1, ...stated);
  const years = new Set<number>();
  for (const { yearFrom, yearTo } of ranges) {
    for (let year = yearFrom ?? first; year <= (yearTo ?? last); year++) years.add(year);
  }
  return [...years].sort((a, b) => b - a);
}
