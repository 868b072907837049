import {
  type ImportRow,
  type ListedKind,
  ROW_KINDS,
  type RowKind,
} from '@motorcycle-parts/shared/office/imports/import-schemas';
import type { Database } from '../../platform/database/tables.ts';
import type { PlannedRow } from './plan/plan-import.ts';

type Counts = Record<`${RowKind}_rows`, number>;

function isOfKind({ action, problems }: ImportRow, kind: ListedKind): boolean {
  return kind === 'warned' ? action !== 'refuse' && problems.length > 0 : action === kind;
}

export function batchColumns(rows: PlannedRow[]): Counts & { planned: string } {
  const counts = ROW_KINDS.map((kind) => [`${kind}_rows`, rows.filter((row) => isOfKind(row, kind)).length]);
  return { ...(Object.fromEntries(counts) as Counts), planned: JSON.stringify(rows) };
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
): Promise<PlannedRow[] | undefined> {
  const batch = await db
    .selectFrom('import_batches')
    .select('planned')
    .where('import_id', '=', importId)
    .where('number', '=', number)
    .executeTakeFirst();
  return batch && JSON.parse(batch.planned);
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
    if (wanted) yield wanted.slice(toSkip);
    toSkip = Math.max(toSkip - (wanted?.length ?? count), 0);
  }
}
