import { modelKey } from '@motorcycle-parts/shared/fitment/bike';
import type { Fitment } from '@motorcycle-parts/shared/fitment/fitment-schemas';
import { insertRows, isAmong } from '../database/bulk.ts';
import type { Database, Tables, Transaction } from '../database/tables.ts';

/** Each part's rows in their order; with a `key`, those of one model. A part without any is left out. */
export async function readFitment(
  db: Database,
  ids: number[],
  key?: string,
): Promise<Map<number, Fitment[]>> {
  const all = db
    .selectFrom('fitment')
    .select(['part_id', 'make', 'model', 'year_from', 'year_to', 'note'])
    .where(isAmong(db, 'part_id', ids))
    .orderBy('part_id')
    .orderBy('position');
  const rows = await (key ? all.where('model_key', '=', key) : all).execute();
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
