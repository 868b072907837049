import { coversYear, fitOfModel, type ModelRow } from '@motorcycle-parts/shared/catalogue/fitment/fit';
import type { Bike, Fit } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { CatalogueIndex, Entry } from '../catalogue-index.ts';
import type { Scores } from '../word-index.ts';
import { type Model, rowsOfPart, slotOf, yearsOf } from './model-index.ts';

/** Among parts that match the words equally well, those listed for the bike come before universal ones. */
const SCORES = { listed: 13, universal: 1 };

/** The parts listed for any of the models: in that year or, without one, in any. */
export function partsFor(
  index: CatalogueIndex,
  models: Model[],
  year: number | null | undefined,
  withUniversal: boolean,
): Scores {
  const scores = index.noScores();
  if (withUniversal) for (const slot of index.universalSlots) scores[slot] = SCORES.universal;
  for (const { rows } of models) {
    for (const row of rows) if (!year || coversYear(yearsOf(row), year)) scores[slotOf(row)] = SCORES.listed;
  }
  return scores;
}

/** Those of the models that have rows for the year, or all of them if none has. */
export function inYear(models: Model[], year: number | null): Model[] {
  const listed = models.filter(({ rows }) => year && rows.some((row) => coversYear(yearsOf(row), year)));
  return listed.length > 0 ? listed : models;
}

/** How each part fits the bike, in their order. */
export function fitsInIndex(index: CatalogueIndex, parts: Entry[], bike: Bike): Fit[] {
  const spellings = index.models.find(bike.make, bike.model);
  return parts.map((part) => {
    const rows: ModelRow[] = [];
    for (const model of spellings) rows.push(...rowsOfPart(model, part.slot));
    return fitOfModel(part, rows, bike.year);
  });
}
