import { coversYear, fitOfModel, type ModelRow } from '@motorcycle-parts/shared/fitment/fit';
import type { Bike, Fit } from '@motorcycle-parts/shared/fitment/fitment-schemas';
import type { CatalogueIndex, Entry } from '../search/catalogue-index.ts';
import type { Scores } from '../search/word-index.ts';
import { type Model, slotOf, yearsOf } from './model-index.ts';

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

/** How each part fits the bike, by part id. */
export function fitsInIndex(index: CatalogueIndex, parts: Entry[], bike: Bike): Map<number, Fit> {
  const bySlot = new Map(parts.map(({ slot }): [number, ModelRow[]] => [slot, []]));
  for (const { rows, notes } of index.models.find(bike.make, bike.model)) {
    rows.forEach((row, place) => {
      const found = bySlot.get(slotOf(row));
      if (!found) return;
      const { yearFrom, yearTo } = yearsOf(row);
      found.push({ yearFrom, yearTo, note: notes.get(place) ?? '' });
    });
  }
  return new Map(parts.map((part) => [part.id, fitOfModel(part, bySlot.get(part.slot) ?? [], bike.year)]));
}
