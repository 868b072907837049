import { coversYear, fitOfModel } from '@motorcycle-parts/shared/catalogue/fitment/fit';
import type { Bike, Fit } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { FLAGS } from '../blocks/block.ts';
import { yearsOf } from '../blocks/fitment-terms.ts';
import type { CatalogueIndex } from '../catalogue-index.ts';
import type { Ids } from '../id-lists.ts';
import type { Scores } from '../word-index.ts';
import { rangesWithParts } from './bike-choices.ts';
import type { Model } from './model-index.ts';
import { eachRow, rowsByPart } from './model-rows.ts';

/** Among parts that match the words equally well, those listed for the bike come before universal ones. */
const SCORES = { listed: 13, universal: 1 };

/** Hidden ones too. */
export function universalParts(index: CatalogueIndex): Ids {
  return index.remember('universal', () => index.all((id) => index.parts.has(id, FLAGS.universal)));
}

/** The parts listed for any of the models: in that year or, without one, in any. */
export function partsFor(
  index: CatalogueIndex,
  models: Model[],
  year: number | null | undefined,
  withUniversal: boolean,
): Scores {
  const scores = index.noScores();
  if (withUniversal) for (const id of universalParts(index)) scores[id] = SCORES.universal;
  eachRow(index.parts, models, (id, years) => {
    if (!year || coversYear(yearsOf(years), year)) scores[id] = SCORES.listed;
  });
  return scores;
}

/** Those of the models that have rows for the year, or all of them if none has. */
export function inYear(index: CatalogueIndex, models: Model[], year: number | null): Model[] {
  const listed = models.filter(
    (model) => year && rangesWithParts(index, [model], true).some((years) => coversYear(years, year)),
  );
  return listed.length > 0 ? listed : models;
}

/** How each part fits the bike, in their order. */
export function fitsInIndex({ models, parts }: CatalogueIndex, ids: number[], bike: Bike): Fit[] {
  const rowsOf = rowsByPart(parts, models.find(bike.make, bike.model));
  return ids.map((id) => {
    const part = { universal: parts.has(id, FLAGS.universal), hasFitment: parts.has(id, FLAGS.hasFitment) };
    return fitOfModel(part, rowsOf(id), bike.year);
  });
}
