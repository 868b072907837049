import type { BikePage } from '@motorcycle-parts/shared/catalogue/bike-pages/bike-page-schemas';
import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import type { Database } from '../../platform/database/tables.ts';
import { diagramsFor } from '../diagrams/find-diagrams.ts';
import { otherNamesOf } from '../fitment/other-names.ts';
import { kitsFor } from '../kits/find-kits.ts';
import { listedParts } from '../parts/listed-parts.ts';
import type { CurrentTerms } from '../parts/sale-terms.ts';
import { yearsCovered } from '../search/bikes/bike-choices.ts';
import { fitsInIndex } from '../search/bikes/bike-filter.ts';
import type { CatalogueIndex } from '../search/catalogue-index.ts';
import { countedTree } from '../search/category-tree.ts';
import { currentIndex } from '../search/current-index.ts';
import { makeName, pageNames } from './bike-names.ts';
import { countCategories } from './count-categories.ts';
import { listedOfModel } from './listed-models.ts';
import { tallyParts } from './tally-parts.ts';

async function viewsOf(
  db: Database,
  index: CatalogueIndex,
  ids: number[],
  bike: KnownBike,
  terms: CurrentTerms,
): Promise<Part[]> {
  const fits = fitsInIndex(index, ids, bike);
  const parts = await listedParts(db, ids, terms, false);
  return ids.flatMap((id, place) => {
    const part = parts.get(id);
    return part ? { ...part, fit: fits[place] } : [];
  });
}

/** Undefined if the model has nothing in any year. The bike may be in any spelling. */
export async function readBikePage(
  db: Database,
  asked: KnownBike,
  terms: CurrentTerms,
): Promise<BikePage | undefined> {
  const [index, tree, others] = await Promise.all([
    currentIndex(db, terms.revision),
    countedTree(db),
    listedOfModel(db, asked),
  ]);
  const [model] = pageNames(index.models.find(asked.make, asked.model), others, 'model');
  if (!model) return undefined;
  const bike = { make: await makeName(db, index, index.models.respell(asked).make), model, year: asked.year };
  const tally = tallyParts(index, bike);
  const counts = countCategories(tree.top, tally);
  const [parts, diagrams, kits, otherNames] = await Promise.all([
    viewsOf(db, index, tally.first, bike, terms),
    diagramsFor(db, bike),
    kitsFor(db, bike),
    otherNamesOf(db, bike),
  ]);
  const years = yearsCovered([...tally.ranges, ...others]);
  return { bike, otherNames, years, ...counts, parts, diagrams, kits: kits.length };
}
