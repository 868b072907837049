import { modelKey } from '@motorcycle-parts/shared/fitment/bike';
import type { Fitment } from '@motorcycle-parts/shared/fitment/fitment-schemas';
import { insertRows, isAmong } from '../database/bulk.ts';
import type { Database, Transaction } from '../database/tables.ts';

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

/** The rows that are stored: of those that say the same in different spellings, the first. */
export function distinctFitment(fitment: Fitment[]): (Fitment & { key: string })[] {
  const seen = new Set<string>();
  return fitment.flatMap((row) => {
    const key = modelKey(row);
    const said = `${key}/${row.yearFrom}/${row.yearTo}/${row.note}`;
    if (seen.has(said)) return [];
    seen.add(said);
    return { ...row, key };
  });
}

export async function replaceFitment(trx: Transaction, parts: Map<number, Fitment[]>): Promise<void> {
  if (parts.size === 0) return;
  await trx
    .deleteFrom('fitment')
    .where(isAmong(trx, 'part_id', [...parts.keys()]))
    .execute();
  const rows = [...parts].flatMap(([part_id, fitment]) =>
    distinctFitment(fitment).map(({ make, model, key, yearFrom, yearTo, note }, position) => ({
      part_id,
      position,
      make,
      model,
      model_key: key,
      year_from: yearFrom,
      year_to: yearTo,
      note,
    })),
  );
  await insertRows(trx, 'fitment', rows);
}
