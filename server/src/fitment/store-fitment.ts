import { modelKey } from '@motorcycle-parts/shared/fitment/bike';
import type { Fitment } from '@motorcycle-parts/shared/fitment/fitment-schemas';
import { insertRows, isAmong, isInList, listOf } from '../database/bulk.ts';
import { prepared } from '../database/prepared.ts';
import type { Database, Tables, Transaction } from '../database/tables.ts';

const selectFitment = prepared((db, { ids, key }: { ids: unknown; key: string }) =>
  db
    .selectFrom('fitment')
    .select(['part_id', 'make', 'model', 'year_from', 'year_to', 'note'])
    .where(isInList(db, 'part_id', ids))
    .where((row) => row.or([row(row.val(key), '=', ''), row('model_key', '=', key)]))
    .orderBy('part_id')
    .orderBy('position'),
);

/** Each part's rows in their order; with a `key`, those of one model. A part without any is left out. */
export async function readFitment(db: Database, ids: number[], key = ''): Promise<Map<number, Fitment[]>> {
  const rows = await selectFitment(db, { ids: listOf(db, ids), key });
  const fitment = new Map<number, Fitment[]>();
  for (const { part_id, make, model, year_from, year_to, note } of rows) {
    if (!fitment.has(part_id)) fitment.set(part_id, []);
    fitment.get(part_id)?.push({ make, model, yearFrom: year_from, yearTo: year_to, note });
  }
  return fitment;
}

/** Calls `keep` for each row, but not for one that repeats an earlier row in another spelling. */
function eachDistinct(fitment: Fitment[], keep: (row: Fitment, key: string, position: number) => void): void {
  const seen = new Set<string>();
  for (const row of fitment) {
    const key = modelKey(row);
    const position = seen.size;
    if (seen.add(`${key}/${row.yearFrom}/${row.yearTo}/${row.note}`).size > position)
      keep(row, key, position);
  }
}

/** The rows as they would be stored. */
export function distinctFitment(fitment: Fitment[]): Fitment[] {
  const rows: Fitment[] = [];
  eachDistinct(fitment, (row) => rows.push(row));
  return rows;
}

export async function replaceFitment(trx: Transaction, parts: Map<number, Fitment[]>): Promise<void> {
  if (parts.size === 0) return;
  await trx
    .deleteFrom('fitment')
    .where(isAmong(trx, 'part_id', [...parts.keys()]))
    .execute();
  const rows: Tables['fitment'][] = [];
  for (const [part_id, fitment] of parts) {
    eachDistinct(fitment, ({ make, model, yearFrom, yearTo, note }, model_key, position) =>
      rows.push({ part_id, position, make, model, model_key, year_from: yearFrom, year_to: yearTo, note }),
    );
  }
  await insertRows(trx, 'fitment', rows);
}
