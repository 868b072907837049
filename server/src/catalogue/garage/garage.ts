import { modelKey } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { mergeGarage } from '@motorcycle-parts/shared/catalogue/garage/garage';
import { lockUser } from '../../people/users/users.ts';
import { insertRows } from '../../platform/database/bulk.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { currentModels } from '../fitment/merged-models.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    garage_bikes: {
      user_id: number;
      position: number;
      make: string;
      model: string;
      model_key: string;
      year: number | null;
    };
  }
}

/** Two bikes whose models have been merged count as one. */
export async function readGarage(db: Database, userId: number): Promise<KnownBike[]> {
  const bikes = await db
    .selectFrom('garage_bikes')
    .select(['make', 'model', 'year'])
    .where('user_id', '=', userId)
    .orderBy('position')
    .execute();
  return mergeGarage(await currentModels(db, bikes), []);
}

async function storeGarage(trx: Transaction, userId: number, bikes: KnownBike[]): Promise<void> {
  await trx.deleteFrom('garage_bikes').where('user_id', '=', userId).execute();
  await insertRows(
    trx,
    'garage_bikes',
    bikes.map((bike, position) => ({ ...bike, model_key: modelKey(bike), user_id: userId, position })),
  );
}

/** Changes the saved bikes under the account's lock, so that two devices that sign in together both keep theirs. */
export function changeGarage(
  db: Database,
  userId: number,
  change: (bikes: KnownBike[]) => KnownBike[],
): Promise<KnownBike[]> {
  return db.transaction().execute(async (trx) => {
    await lockUser(trx, userId);
    const bikes = change(await readGarage(trx, userId));
    await storeGarage(trx, userId, bikes);
    return bikes;
  });
}

/** Moves the bikes of one locked account into another's garage, behind its own. */
export async function moveGarage(trx: Transaction, fromId: number, toId: number): Promise<void> {
  await storeGarage(trx, toId, mergeGarage(await readGarage(trx, fromId), await readGarage(trx, toId)));
  await storeGarage(trx, fromId, []);
}
