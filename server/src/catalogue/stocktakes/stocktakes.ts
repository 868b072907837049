import { compareBins, isInPlace } from '@motorcycle-parts/shared/catalogue/stock/bins';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { insertRows, updateRows } from '../../platform/database/bulk.ts';
import { countOf } from '../../platform/database/count.ts';
import { inChunks } from '../../platform/database/in-chunks.ts';
import { insertAndRead } from '../../platform/database/prepared.ts';
import { readerOf } from '../../platform/database/reader.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';
import { type Attempt, makeOnce } from '../../platform/http/idempotency.ts';
import { conflict, invalid } from '../../platform/http/refusal.ts';
import { setOnHandOfMany } from '../stock/many-shelves.ts';
import { countedLines, differenceOf, differencesIn, versionOf } from './counted-lines.ts';
import type { StocktakeRow } from './stocktake-tables.ts';

async function partsIn(db: Database, place: string): Promise<number[]> {
  const binned = await db
    .selectFrom('parts')
    .select(['id', 'bin'])
    .where('bin', '!=', '')
    .where('deleted_at', 'is', null)
    .orderBy('name_key')
    .execute();
  const parts: typeof binned = [];
  for await (const chunk of inChunks(binned)) parts.push(...chunk.filter(({ bin }) => isInPlace(bin, place)));
  if (parts.length === 0) throw invalid(`No part has a bin in ${place}.`);
  if (parts.length > LIMITS.stocktakeParts)
    throw invalid(
      `${place} holds ${parts.length} parts, and a stocktake at most ${LIMITS.stocktakeParts}. Count a smaller place.`,
    );
  return parts.sort((a, b) => compareBins(a.bin, b.bin)).map(({ id }) => id);
}

export async function startStocktake(
  db: Database,
  place: string,
  attempt: Attempt,
  actorId: number,
): Promise<number> {
  const partIds = place ? await partsIn(readerOf(db), place) : [];
  return db.transaction().execute((trx) =>
    makeOnce(trx, 'stocktake', actorId, attempt, async () => {
      const { id } = await insertAndRead(trx, 'stocktakes', {
        place,
        status: 'counting',
        actor_id: actorId,
        created_at: now(),
      });
      await insertRows(
        trx,
        'stocktake_lines',
        partIds.map((part_id) => ({ stocktake_id: id, part_id })),
      );
      return id;
    }),
  );
}

function lockStocktake(trx: Transaction, id: number): Promise<StocktakeRow> {
  return trx
    .selectFrom('stocktakes')
    .selectAll()
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow();
}

/** Takes the locks in the order of `lockShelves`, without reading the parts. */
export async function lockPartsOf(trx: Transaction, { id }: StocktakeRow): Promise<void> {
  const partIds = trx.selectFrom('stocktake_lines').select('part_id').where('stocktake_id', '=', id);
  const locked = trx
    .selectFrom('parts')
    .select('id')
    .where('id', 'in', partIds)
    .orderBy('id')
    .forNoKeyUpdate();
  await countOf(trx.selectFrom(locked.as('locked')));
}

function requireCounting({ status }: StocktakeRow): void {
  if (status !== 'counting') throw conflict('wrong_state', `This stocktake has been ${status}.`);
}

export function whileCounting<Result>(
  db: Database,
  id: number,
  work: (trx: Transaction, stocktake: StocktakeRow) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (trx) => {
    const stocktake = await lockStocktake(trx, id);
    requireCounting(stocktake);
    return work(trx, stocktake);
  });
}

/** Ending it in the same way again does nothing. */
function end(
  db: Database,
  id: number,
  status: 'applied' | 'discarded',
  work?: (trx: Transaction, stocktake: StocktakeRow) => Promise<void>,
): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const stocktake = await lockStocktake(trx, id);
    if (stocktake.status === status) return;
    requireCounting(stocktake);
    await work?.(trx, stocktake);
    await trx.updateTable('stocktakes').set({ status, closed_at: now() }).where('id', '=', id).execute();
  });
}

export function discardStocktake(db: Database, id: number): Promise<void> {
  return end(db, id, 'discarded');
}

/** Adds each difference to the shelf as it is by then, so that what was sold or received since the count stands. */
export function applyStocktake(db: Database, id: number, version: string, actorId: number): Promise<void> {
  return end(db, id, 'applied', async (trx, stocktake) => {
    await lockPartsOf(trx, stocktake);
    const differences = await differencesIn(trx, stocktake);
    if (versionOf(differences) !== version)
      throw conflict(
        'count_changed',
        'The differences have changed since you reviewed them. Nothing was applied.',
      );
    const doubtful = await countedLines(trx, stocktake, 'recounts').execute();
    await updateRows(
      trx,
      'stocktake_lines',
      doubtful.map((line) => ({ id: line.id, recount: 1 })),
    );
    const counts = new Map(
      differences.map((line) => [line.part_id, Math.min(line.on_hand + differenceOf(line), LIMITS.quantity)]),
    );
    await setOnHandOfMany(trx, counts, { reason: 'stocktake', note: `Stocktake ${id}`, actorId });
  });
}
