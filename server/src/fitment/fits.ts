import { modelKey } from '@motorcycle-parts/shared/fitment/bike';
import { fitOf } from '@motorcycle-parts/shared/fitment/fit';
import type { Bike, Fit } from '@motorcycle-parts/shared/fitment/fitment-schemas';
import { isAmong } from '../database/bulk.ts';
import type { Database } from '../database/tables.ts';
import type { PartRow } from '../parts/part-tables.ts';
import { readFitment } from './store-fitment.ts';

export async function fitsOfRows(
  db: Database,
  parts: Pick<PartRow, 'id' | 'universal' | 'has_fitment'>[],
  bike: Bike,
): Promise<Map<number, Fit>> {
  const ids = parts.map(({ id }) => id);
  const ofModel = await readFitment(db, ids, modelKey(bike));
  return new Map(
    parts.map(({ id, universal, has_fitment }) => {
      const fitment = ofModel.get(id) ?? [];
      return [id, fitOf({ universal: Boolean(universal), hasFitment: Boolean(has_fitment), fitment }, bike)];
    }),
  );
}

/** How each part fits the bike, by part id. It may be called inside a transaction. */
export async function fitsOf(db: Database, partIds: number[], bike: Bike): Promise<Map<number, Fit>> {
  const parts = await db
    .selectFrom('parts')
    .select(['id', 'universal', 'has_fitment'])
    .where(isAmong(db, 'id', partIds))
    .execute();
  return fitsOfRows(db, parts, bike);
}
