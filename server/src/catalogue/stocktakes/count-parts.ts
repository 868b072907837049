import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { sql } from 'kysely';
import { isAmong } from '../../platform/database/bulk.ts';
import { countOf } from '../../platform/database/count.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { flag, now } from '../../platform/database/values.ts';
import { type Attempt, makeOnce } from '../../platform/http/idempotency.ts';
import { invalid } from '../../platform/http/refusal.ts';
import { lockShelves } from '../stock/many-shelves.ts';
import { type CountedRow, countedLines } from './counted-lines.ts';
import type { StocktakeRow } from './stocktake-tables.ts';
import { lockPartsOf, whileCounting } from './stocktakes.ts';

/** Stores the count beside what the shelves should hold at this moment. The parts must be locked. */
async function countAfresh(trx: Transaction, lines: { id: number }[], counted: number): Promise<void> {
  await trx
    .updateTable('stocktake_lines')
    .set({
      counted,
      expected: sql`(select on_hand from parts where parts.id = stocktake_lines.part_id)`,
      last_movement: sql`(select coalesce(max(id), 0) from stock_movements)`,
      recount: 0,
      counted_at: now(),
    })
    .where(
      isAmong(
        trx,
        'id',
        lines.map(({ id }) => id),
      ),
    )
    .execute();
}

export function lineOf(
  db: Database,
  stocktake: StocktakeRow,
  partId: number,
): Promise<CountedRow | undefined> {
  return countedLines(db, stocktake).where('part_id', '=', partId).executeTakeFirst();
}

/** Locks the part, and adds it to the stocktake if it is not in it. */
async function lockedLine(trx: Transaction, stocktake: StocktakeRow, partId: number): Promise<CountedRow> {
  await lockShelves(trx, [partId]);
  const line = await lineOf(trx, stocktake, partId);
  if (line) return line;
  if ((await countOf(countedLines(trx, stocktake))) >= LIMITS.stocktakeParts)
    throw invalid(
      `A stocktake holds at most ${LIMITS.stocktakeParts} parts. Apply this one and start another.`,
    );
  await trx.insertInto('stocktake_lines').values({ stocktake_id: stocktake.id, part_id: partId }).execute();
  return (await lineOf(trx, stocktake, partId)) as CountedRow;
}

export function setCount(
  db: Database,
  id: number,
  partId: number,
  counted: number,
  attempt: Attempt,
): Promise<number> {
  return whileCounting(db, id, (trx, stocktake) =>
    makeOnce(trx, 'count', id, attempt, async () => {
      await countAfresh(trx, [await lockedLine(trx, stocktake, partId)], counted);
      return id;
    }),
  );
}

/** If the shelf changes between two scans of a part, nobody knows whether the unit that moved had been scanned. */
export function countOneMore(db: Database, id: number, partId: number, attempt: Attempt): Promise<number> {
  return whileCounting(db, id, (trx, stocktake) =>
    makeOnce(trx, 'count', id, attempt, async () => {
      const line = await lockedLine(trx, stocktake, partId);
      if (line.counted === null) await countAfresh(trx, [line], 1);
      else {
        const recount = flag(Boolean(line.recount) || line.on_hand !== line.expected);
        await trx
          .updateTable('stocktake_lines')
          .set({ counted: line.counted + 1, recount, counted_at: now() })
          .where('id', '=', line.id)
          .execute();
      }
      return id;
    }),
  );
}

/** For a place that was scanned from end to end. */
export function countRestAsNone(db: Database, id: number): Promise<void> {
  return whileCounting(db, id, async (trx, stocktake) => {
    const rest = await trx
      .selectFrom('stocktake_lines')
      .select('id')
      .where('stocktake_id', '=', id)
      .where('counted', 'is', null)
      .execute();
    await lockPartsOf(trx, stocktake);
    await countAfresh(trx, rest, 0);
  });
}
