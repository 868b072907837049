import { modelKey } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { fitOfModel } from '@motorcycle-parts/shared/catalogue/fitment/fit';
import type { Bike, Fit } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { Database } from '../../platform/database/tables.ts';
import type { Flag } from '../../platform/database/values.ts';
import { readFitment } from './store-fitment.ts';

/** Tells how each part fits the bike, by part id. Unlike the search index, this may be used inside a transaction. */
export async function fitsOfRows(
  db: Database,
  parts: { id: number; universal: Flag; has_fitment: Flag }[],
  bike: Bike,
): Promise<Map<number, Fit>> {
  const ids = parts.map(({ id }) => id);
  const ofModel = await readFitment(db, ids, modelKey(bike));
  return new Map(
    parts.map(({ id, universal, has_fitment }) => {
      const part = { universal: Boolean(universal), hasFitment: Boolean(has_fitment) };
      return [id, fitOfModel(part, ofModel.get(id) ?? [], bike.year)];
    }),
  );
}
