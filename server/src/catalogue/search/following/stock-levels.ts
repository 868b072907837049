import { setImmediate } from 'node:timers/promises';
import { limitMargin } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { sql } from 'kysely';
import pLimit from 'p-limit';
import { isInList, isSqlite, listOf } from '../../../platform/database/bulk.ts';
import { prepared } from '../../../platform/database/prepared.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { MINUTE } from '../../../platform/database/values.ts';
import type { SaleTerms } from '../../parts/sale-terms.ts';
import { AVAILABLE } from '../../stock/stock.ts';
import { BLOCK_SIZE, blockOf, FLAGS } from '../blocks/block.ts';
import { blocksUpTo, highestId, isInBlock } from '../blocks/stamps.ts';
import type { PartTest } from '../id-lists.ts';
import type { IndexedParts } from '../indexed-parts.ts';
import { sourceFor } from './load-index.ts';

// Every change of stock adds a row to `stock_movements`, so the parts of the new rows are the ones to read again. On
// PostgreSQL a lower id can commit after a higher one, so ids that were skipped are asked for again for a while.

const MOST_MOVEMENTS = 2000;
/** More ids than one transaction takes. The largest is a stocktake, which also shares out what it finds. */
const MOST_SKIPPED = 2 * LIMITS.stocktakeParts;
const WAIT_FOR_SKIPPED = 5 * MINUTE;
/** With this many units more than its smallest order, a part is in stock under any settings. */
const PLENTY = 2;

const selectMovements = prepared((db, { from, skipped }: { from: number; skipped: unknown }) => {
  const movements = db
    .selectFrom('stock_movements')
    .select(({ selectFrom }) => [
      'id',
      'part_id',
      selectFrom('parts')
        .select(sql<number>`${AVAILABLE}`.as('available'))
        .whereRef('parts.id', '=', 'stock_movements.part_id')
        .as('available'),
    ]);
  const newer = movements.where('id', '>=', from).orderBy('id').limit(sql.lit(MOST_MOVEMENTS));
  return db
    .selectFrom(newer.as('newer'))
    .selectAll()
    .unionAll(movements.where(isInList(db, 'id', skipped)));
});

/** How many of each part are available, for filtering, counting and sorting. Pages and orders read the database. */
export class StockLevels {
  readonly #parts: IndexedParts;
  readonly #inTurn = pLimit(1);
  #available = new Float64Array();
  /** The highest id of a movement that has been read, or -1 before the first read. */
  latestMovement = -1;
  /** Skipped ids, each with the time until which it may still come. */
  readonly #skipped = new Map<number, number>();
  /** These rise when any part's level changes, and when one may have come into stock or gone out. */
  changes = 0;
  turns = 0;

  constructor(parts: IndexedParts) {
    this.#parts = parts;
  }

  /** It is below 0 if more is reserved than a stocktake found. */
  available(id: number): number {
    return this.#available[id] ?? 0;
  }

  /** This is the rule of a part's `inStock`. A test checks that the two agree. */
  inStock({ quantityLimits }: SaleTerms): PartTest {
    const [margin, parts] = [limitMargin(quantityLimits), this.#parts];
    return (id) => {
      const most = this.available(id) - (parts.has(id, FLAGS.backorder) ? 0 : margin);
      return most >= 1 && most >= parts.minqty(id) + margin;
    };
  }

  #set(id: number, available: number): void {
    const before = this.available(id);
    if (available === before) return;
    if (id >= this.#available.length) {
      const old = this.#available;
      this.#available = new Float64Array((blockOf(Math.max(id, this.#parts.size)) + 1) * BLOCK_SIZE);
      this.#available.set(old);
    }
    this.#available[id] = available;
    this.changes++;
    if (Math.min(before, available) < this.#parts.minqty(id) + PLENTY) this.turns++;
  }

  async #readAll(db: Database): Promise<void> {
    const latest = db.selectFrom('stock_movements').select(({ fn }) => fn.max<number | null>('id').as('id'));
    const highest = (await latest.executeTakeFirst())?.id ?? 0;
    const blocks = blocksUpTo(await highestId(db));
    for (const block of blocks) {
      const { levels } = await sourceFor(db, blocks)
        .selectFrom('parts')
        .select(sql<string | null>`string_agg(concat(id, ',', ${AVAILABLE}), ',')`.as('levels'))
        .where(isInBlock(block))
        .executeTakeFirstOrThrow();
      const pairs: number[] = JSON.parse(`[${levels ?? ''}]`);
      for (let at = 0; at < pairs.length; at += 2) this.#set(pairs[at] ?? 0, pairs[at + 1] ?? 0);
      await setImmediate();
    }
    // The latest movements are gone through once more, which finds the ids that they have skipped.
    this.#skipped.clear();
    this.latestMovement = Math.max(highest - (isSqlite(db) ? 0 : MOST_SKIPPED), 0);
    await this.#readMovements(db);
  }

  /** Gives the ids that it found. It starts with the latest movement, to see whether that is still there. */
  async #readMovements(db: Database): Promise<number[]> {
    const time = Date.now();
    for (const [id, until] of this.#skipped) if (until < time) this.#skipped.delete(id);
    const [from, skipped] = [this.latestMovement, listOf(db, [...this.#skipped.keys()])];
    const rows = await selectMovements(db, { from, skipped });
    for (const { id, part_id, available } of rows.sort((a, b) => a.id - b.id)) {
      this.#set(part_id, available ?? 0);
      this.#skipped.delete(id);
      for (let gap = Math.max(this.latestMovement + 1, id - MOST_SKIPPED); gap < id; gap++)
        this.#skipped.set(gap, time + WAIT_FOR_SKIPPED);
      this.latestMovement = Math.max(this.latestMovement, id);
    }
    return rows.map(({ id }) => id);
  }

  follow(db: Database): Promise<void> {
    return this.#inTurn(async () => {
      if (this.latestMovement < 0) await this.#readAll(db);
      for (;;) {
        const from = this.latestMovement;
        const ids = await this.#readMovements(db);
        // The movement is gone only if the database has lost commits.
        if (from > 0 && !ids.includes(from)) await this.#readAll(db);
        else if (ids.length < MOST_MOVEMENTS) return;
        await setImmediate();
      }
    });
  }
}
