import { setImmediate } from 'node:timers/promises';
import { type ModelName, modelKey } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { ShopModel } from '@motorcycle-parts/shared/catalogue/models/model-schemas';
import type { Database } from '../../platform/database/tables.ts';
import { namesOf } from '../search/bikes/bike-choices.ts';
import type { CatalogueIndex } from '../search/catalogue-index.ts';
import { listingsByModel } from './count-listings.ts';
import { partCounts } from './count-parts.ts';

/** A large catalogue has millions of rows to count, and other requests wait for only so many models' rows. */
const MODELS_A_TURN = 25;

type Stocked = Pick<ShopModel, 'make' | 'model' | 'years' | 'parts' | 'diagrams' | 'kits' | 'hasPage'>;

export function withNothing({ make, model }: ModelName): Stocked {
  return { make, model, years: null, parts: 0, diagrams: 0, kits: 0, hasPage: false };
}

async function modelsWithParts(index: CatalogueIndex): Promise<Map<string, Stocked>> {
  const models = new Map<string, Stocked>();
  for (const [place, each] of index.models.all.entries()) {
    if (place % MODELS_A_TURN === 0) await setImmediate();
    const key = modelKey(each);
    if (models.has(key)) continue;
    const { all, visible, years } = partCounts(index, each);
    const spellings = index.models.find(each.make, each.model);
    const shown = (field: keyof ModelName): string => namesOf(spellings, field, true)[0] ?? each[field];
    const name = { make: shown('make'), model: shown('model') };
    if (all > 0) models.set(key, { ...withNothing(name), years, parts: all, hasPage: visible > 0 });
  }
  return models;
}

/** The models that have a part, a diagram or a kit, by their keys. */
export async function stockedModels(db: Database, index: CatalogueIndex): Promise<Map<string, Stocked>> {
  const models = new Map(await index.rememberRead('models with parts', () => modelsWithParts(index)));
  for (const table of ['diagrams', 'kits'] as const) {
    for (const { key, count, visible, ...name } of await listingsByModel(db, table)) {
      const known = models.get(key) ?? withNothing(name);
      models.set(key, { ...known, [table]: count, hasPage: known.hasPage || visible > 0 });
    }
  }
  return models;
}
