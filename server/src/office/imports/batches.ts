import { setImmediate } from 'node:timers/promises';
import {
  type ImportRow,
  type ListedKind,
  ROW_KINDS,
  type RowKind,
} from '@motorcycle-parts/shared/office/imports/import-schemas';
import type { Database } from '../../platform/database/tables.ts';
import { takingTurns } from '../../platform/database/taking-turns.ts';
import type { PlannedRow } from './plan/planned-rows.ts';

type Counts = Record<`${RowKind}_rows`, number>;

const REMOVED_AT_ONCE = 10;

function isOfKind({ action, problems }: ImportRow, kind: ListedKind): boolean {
  return kind === 'warned' ? action !== 'refuse' && problems.length > 0 : action === kind;
}

function isWritten({ write, arrival }: PlannedRow): boolean {
  return Boolean(write ?? arrival);
}

/**
 * `planned` has two lines of JSON. The first has the rows that write something, with null in place of the others, which
 * are on the second. Applying then need not parse nine tenths of a list of fitment. Earlier releases stored one line.
 */
export function batchColumns(rows: PlannedRow[]): Counts & { planned: string } {
  const counts = ROW_KINDS.map((kind) => [`${kind}_rows`, rows.filter((row) => isOfKind(row, kind)).length]);
  const lines = [rows.map((row) => (isWritten(row) ? row : null)), rows.filter((row) => !isWritten(row))];
  return {
    ...(Object.fromEntries(counts) as Counts),
    planned: lines.map((line) => JSON.stringify(line)).join('\n'),
  };
}

export function batchCounts(db: Database, importId: number): Promise<(Counts & { number: number })[]> {
  return db
    .selectFrom('import_batches')
    .select(['number', ...ROW_KINDS.map((kind) => `${kind}_rows` as const)])
    .where('import_id', '=', importId)
    .orderBy('number')
    .execute();
}

export async function readBatch(
  db: Database,
  importId: number,
  number: number,
  which: 'all' | 'written' = 'all',
): Promise<PlannedRow[] | undefined> {
  const batch = await db
    .selectFrom('import_batches')
    .select('planned')
    .where('import_id', '=', importId)
    .where('number', '=', number)
    .executeTakeFirst();
  if (!batch) return undefined;
  const [first = '', second = '[]'] = batch.planned.split('\n');
  const written: (PlannedRow | null)[] = JSON.parse(first);
  const others: PlannedRow[] = which === 'all' ? JSON.parse(second).reverse() : [];
  return written.map((row) => row ?? others.pop()).filter((row) => row !== undefined);
}

/** An import's rows of one kind, or all, a batch at a time. Batches that are counted as having none are not read. */
export async function* storedRows(
  db: Database,
  importId: number,
  kind?: ListedKind,
  offset = 0,
): AsyncGenerator<PlannedRow[]> {
  let toSkip = offset;
  for (const batch of await batchCounts(db, importId)) {
    const count = kind && kind !== 'skip' ? batch[`${kind}_rows`] : Number.POSITIVE_INFINITY;
    const rows = count > toSkip ? await readBatch(db, importId, batch.number) : undefined;
    const wanted = rows?.filter((row) => !kind || isOfKind(row, kind));
    if (wanted) {
      yield wanted.slice(toSkip);
      await setImmediate();
    }
    toSkip = Math.max(toSkip - (wanted?.length ?? count), 0);
  }
}

/** A large plan is many megabytes, so it goes a few batches at a time. `within` runs each step. */
export async function removeBatches(
  db: Database,
  importId: number,
  within = (remove: (db: Database) => Promise<unknown>): Promise<unknown> => remove(db),
): Promise<void> {
  const batches = await batchCounts(db, importId);
  const turn = takingTurns();
  for (const { number } of batches.filter((_, place) => place % REMOVED_AT_ONCE === 0).reverse()) {
    await within((trx) =>
      trx
        .deleteFrom('import_batches')
        .where('import_id', '=', importId)
        .where('number', '>=', number)
        .execute(),
    );
    await turn();
  }
}
