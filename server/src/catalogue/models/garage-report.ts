import { bikeKey, describeBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { GarageReportRow } from '@motorcycle-parts/shared/catalogue/models/model-schemas';
import { inChunks } from '../../platform/database/in-chunks.ts';
import type { Database } from '../../platform/database/tables.ts';
import { takingTurns } from '../../platform/database/taking-turns.ts';
import type { ListQuery } from '../../platform/http/list-query.ts';
import { readOtherNames } from '../fitment/other-names.ts';
import { readSaleTerms } from '../parts/sale-terms.ts';
import { partsFor } from '../search/bikes/bike-filter.ts';
import type { CatalogueIndex } from '../search/catalogue-index.ts';
import { completeIndex } from '../search/current-index.ts';
import { currentStock } from '../search/current-stock.ts';
import type { Ids } from '../search/id-lists.ts';
import { listingsFor } from './count-listings.ts';
import { partCounts, partsInYear } from './count-parts.ts';
import { ridersByBike } from './count-riders.ts';
import { duplicateFinder } from './duplicates.ts';
import { firstInOrder, isFoundBy } from './search-and-sort.ts';
import { stockedModels } from './stocked-models.ts';

function visibleParts(index: CatalogueIndex, { make, model, year }: KnownBike): Ids {
  return index.matching(partsFor(index, index.models.find(make, model), year, false), index.parts.isVisible);
}

/** One page of the bikes in customers' garages, and how many there are. */
export async function garageReport(
  db: Database,
  { filter = {}, sort = ['need', 'DESC'] }: ListQuery<string, { q?: string }>,
  [first, last]: [number, number],
): Promise<{ page: GarageReportRow[]; total: number }> {
  const { q, id, _id: ids = id } = filter;
  const index = await completeIndex(db);
  const stocked = await stockedModels(db, index);
  const otherNames = await readOtherNames(db);
  const rowsOf = (ridden: Awaited<ReturnType<typeof ridersByBike>>) =>
    ridden.flatMap(({ key, riders, year, ...typed }) => {
      const { make, model } = stocked.get(key) ?? typed;
      const bike = { make, model, year };
      if (q && !isFoundBy(q, [describeBike(bike), ...(otherNames.get(key) ?? [])])) return [];
      if (ids && !ids.includes(bikeKey(bike))) return [];
      const counts = partCounts(index, bike);
      const parts = partsInYear(counts, year);
      // One is added so that, among the bikes with no parts at all, those with most riders come first.
      return { make, model, year, riders, parts, modelParts: counts.visible, need: riders / (parts + 1) };
    });

  const bikes: ReturnType<typeof rowsOf> = [];
  for await (const chunk of inChunks(await ridersByBike(db))) bikes.push(...rowsOf(chunk));

  const shown = (await firstInOrder(bikes, sort, last + 1)).slice(first);
  const isInStock = (await currentStock(db)).inStock(await readSaleTerms(db));
  const duplicateOf = duplicateFinder([...stocked.values()]);
  const letOthersRun = takingTurns();
  const page: GarageReportRow[] = [];
  for (const { need: _need, ...bike } of shown) {
    page.push({
      _id: bikeKey(bike),
      ...bike,
      inStock: visibleParts(index, bike).filter(isInStock).length,
      ...(await listingsFor(db, bike, false)),
      duplicateOf: duplicateOf(bike),
    });
    await letOthersRun();
  }
  return { page, total: bikes.length };
}
