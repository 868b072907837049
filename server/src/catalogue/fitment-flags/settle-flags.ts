import { bikeKey } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { fitmentWithout } from '@motorcycle-parts/shared/catalogue/fitment/fitment-without';
import type { FlagCorrection } from '@motorcycle-parts/shared/catalogue/fitment/flag-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { conflict, invalid } from '../../platform/http/refusal.ts';
import { currentModel } from '../fitment/merged-models.ts';
import { readFitment } from '../fitment/store-fitment.ts';
import { requirePart } from '../parts/find-parts.ts';
import { withCatalogue } from '../parts/locks.ts';
import { writeParts } from '../parts/write-parts.ts';
import type { FlagRow } from './fitment-flags.ts';

/** A flag that is gone has been dealt with, so a repeat does nothing. */
function withFlag(
  db: Database,
  id: number,
  work: (trx: Transaction, row: FlagRow) => Promise<unknown>,
): Promise<void> {
  return withCatalogue(db, async (trx) => {
    const row = await trx.selectFrom('fitment_flags').selectAll().where('id', '=', id).executeTakeFirst();
    if (row) await work(trx, row);
  });
}

export function dismissFlag(db: Database, id: number): Promise<void> {
  return withFlag(db, id, (trx, { part_id, bike_key }) =>
    trx
      .deleteFrom('fitment_flags')
      .where((row) => row.and({ part_id, bike_key }))
      .execute(),
  );
}

/** Takes the bike out of the part's fitment, and ends every flag that this answers. */
export function correctFlag(
  db: Database,
  id: number,
  { takeOut, endUniversal }: FlagCorrection,
): Promise<void> {
  return withFlag(db, id, async (trx, row) => {
    const part = await requirePart(trx, String(row.part_id));
    const reported = await currentModel<KnownBike>(trx, JSON.parse(row.bike));
    if (takeOut === 'year' && !reported.year)
      throw invalid('takeOut must be model, since the bike has no year.');
    if (part.universal && !endUniversal) {
      throw conflict(
        'universal',
        `${part.name} is universal, so it suits every bike until that is switched off.`,
      );
    }
    const bike = takeOut === 'year' ? reported : { ...reported, year: null };
    const fitment = fitmentWithout((await readFitment(trx, [part.id])).get(part.id) ?? [], bike);
    if (fitment.length > LIMITS.fitmentRows) {
      throw conflict(
        'too_many_bikes',
        `Splitting the years would list more than ${LIMITS.fitmentRows} bikes.`,
      );
    }
    await writeParts(trx, [{ id: part.id, fitment, universal: false }]);
    // The key of a bike without a year begins those of all its years.
    await trx
      .deleteFrom('fitment_flags')
      .where('part_id', '=', part.id)
      .where('bike_key', 'like', `${bikeKey(bike)}%`)
      .execute();
  });
}
