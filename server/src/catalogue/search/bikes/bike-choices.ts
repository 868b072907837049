import type { Years } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { yearsOf } from '../blocks/fitment-terms.ts';
import type { CatalogueIndex } from '../catalogue-index.ts';
import { mergeSpellings } from '../spellings.ts';
import type { Model } from './model-index.ts';
import { eachRow } from './model-rows.ts';

/** The bike picker offers a range with no first year back to this year, or to the model's earliest stated year. */
const EARLIEST_OFFERED = 1950;

/** The makes or models among `models` that have parts. */
export function namesOf(models: Model[], field: 'make' | 'model', withHidden = false): string[] {
  const spellings = models.map((model) => ({
    key: field === 'make' ? model.makeKey : model.modelKey,
    text: model[field],
    count: withHidden ? model.rowCount : model.visibleRowCount,
  }));
  return mergeSpellings(spellings).map(({ value }) => value);
}

/** The different ranges of years that the models' parts are listed for. */
export function rangesWithParts({ parts }: CatalogueIndex, models: Model[], withHidden: boolean): Years[] {
  const ranges = new Set<number>();
  eachRow(parts, models, (id, years) => {
    if (withHidden || parts.isVisible(id)) ranges.add(years);
  });
  return [...ranges].map(yearsOf);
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
