import { describeBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { ModelFilter, ShopModel } from '@motorcycle-parts/shared/catalogue/models/model-schemas';
import type { Database } from '../../platform/database/tables.ts';
import { addToGroup } from '../../platform/group-by.ts';
import type { ListQuery } from '../../platform/http/list-query.ts';
import { readMerges } from '../fitment/merged-models.ts';
import { readOtherNames } from '../fitment/other-names.ts';
import { completeIndex } from '../search/current-index.ts';
import { ridersByModel } from './count-riders.ts';
import { duplicateFinder } from './duplicates.ts';
import { inOrder, isFoundBy } from './search-and-sort.ts';
import { stockedModels, withNothing } from './stocked-models.ts';

/** Every model that has a part, a diagram, a kit or a rider, or that another was merged into. */
async function allModels(db: Database): Promise<ShopModel[]> {
  const models = await stockedModels(db, await completeIndex(db));
  const duplicateOf = duplicateFinder([...models.values()]);
  const riders = new Map((await ridersByModel(db)).map((row) => [row.key, row]));
  for (const [key, name] of riders) if (!models.has(key)) models.set(key, withNothing(name));

  const merged = new Map<string, ShopModel['merged']>();
  for (const { id, from_key, current_key: key, ...names } of await readMerges(db)) {
    if (from_key === key) continue;
    addToGroup(merged, key, { _id: String(id), make: names.from_make, model: names.from_model });
    if (!models.has(key))
      models.set(key, withNothing({ make: names.current_make, model: names.current_model }));
  }
  const otherNames = await readOtherNames(db);
  return [...models].map(([key, model]) => ({
    _id: key,
    ...model,
    otherNames: otherNames.get(key) ?? [],
    merged: merged.get(key) ?? [],
    garages: riders.get(key)?.riders ?? 0,
    duplicateOf: duplicateOf(model),
  }));
}

export async function listModels(
  db: Database,
  { filter = {}, sort = ['name', 'ASC'] }: ListQuery<string, ModelFilter>,
): Promise<ShopModel[]> {
  const { q, only, id, _id: ids = id } = filter;
  const found = (await allModels(db)).filter(
    (each) =>
      (!ids || ids.includes(each._id)) &&
      (only !== 'duplicates' || each.duplicateOf) &&
      (only !== 'merged' || each.merged.length > 0) &&
      (!q || isFoundBy(q, [...[each, ...each.merged].map(describeBike), ...each.otherNames])),
  );
  return inOrder(found, sort);
}
