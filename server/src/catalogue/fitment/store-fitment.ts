import { modelKey } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { insertRows, isAmong, isInList, listOf } from '../../platform/database/bulk.ts';
import { prepared } from '../../platform/database/prepared.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import { isOfModel } from './merged-models.ts';

export type FitmentColumns = {
  position: number;
  /** The make and model are stored as they were typed. `model_key` is the same for all of their spellings. */
  make: string;
  model: string;
  model_key: string;
  year_from: number | null;
  year_to: number | null;
  note: string;
};

declare module '../../platform/database/tables.ts' {
  interface Tables {
    fitment: FitmentColumns & { part_id: number };
  }
}

export function fitmentOf(row: Omit<FitmentColumns, 'position' | 'model_key'>): Fitment {
  return { make: row.make, model: row.model, yearFrom: row.year_from, yearTo: row.year_to, note: row.note };
}

const selectFitment = prepared((db, { ids, key }: { ids: unknown; key: string }) =>
  db
    .selectFrom('fitment')
    .leftJoin('model_merges', 'from_key', 'model_key')
    .select(['part_id', 'make', 'model', 'year_from', 'year_to', 'note', 'current_make', 'current_model'])
    .where(isInList(db, 'part_id', ids))
    .where((row) => row.or([row(row.val(key), '=', ''), isOfModel('model_key', key)]))
    .orderBy('part_id')
    .orderBy('position'),
);

/**
 * Each part's rows in their order, with merged models under the name that the shop shows. With a `key`, it gives those
 * of one model. A part without any is left out.
 */
export async function readFitment(db: Database, ids: number[], key = ''): Promise<Map<number, Fitment[]>> {
  const rows = await selectFitment(db, { ids: listOf(db, ids), key });
  const merged = new Set<number>();
  for (const row of rows) {
    if (!row.current_make || !row.current_model) continue;
    Object.assign(row, { make: row.current_make, model: row.current_model });
    merged.add(row.part_id);
  }
  const fitment = groupBy(rows, (row) => row.part_id, fitmentOf);
  for (const id of merged) fitment.set(id, withoutRepeats(fitment.get(id) ?? []));
  return fitment;
}

const selectMakes = prepared((db, { ids }: { ids: unknown }) =>
  db
    .selectFrom('fitment')
    .leftJoin('model_merges', 'from_key', 'model_key')
    .select(({ fn }) => ['part_id', fn.coalesce('current_make', 'make').as('make')])
    .distinct()
    .where(isInList(db, 'part_id', ids)),
);

/** The makes that `readFitment` would name for each part, without its many rows. */
export async function readMakes(db: Database, ids: number[]): Promise<Map<number, string[]>> {
  const rows = await selectMakes(db, { ids: listOf(db, ids) });
  return groupBy(
    rows,
    (row) => row.part_id,
    (row) => row.make,
  );
}

/** Two rows can come to say the same when their models are merged. */
export function withoutRepeats(fitment: Fitment[]): Fitment[] {
  return fitmentColumns(fitment).map(fitmentOf);
}

/** Leaves out a row that repeats an earlier one in another spelling. */
export function fitmentColumns(fitment: Fitment[]): FitmentColumns[] {
  const rows = new Map<string, FitmentColumns>();
  for (const { make, model, yearFrom: year_from, yearTo: year_to, note } of fitment) {
    const model_key = modelKey({ make, model });
    const key = `${model_key}/${year_from}/${year_to}/${note}`;
    if (!rows.has(key))
      rows.set(key, { position: rows.size, make, model, model_key, year_from, year_to, note });
  }
  return [...rows.values()];
}

export async function replaceFitment(trx: Transaction, parts: Map<number, Fitment[]>): Promise<void> {
  if (parts.size === 0) return;
  await trx
    .deleteFrom('fitment')
    .where(isAmong(trx, 'part_id', [...parts.keys()]))
    .execute();
  await insertRows(
    trx,
    'fitment',
    [...parts].flatMap(([part_id, fitment]) => fitmentColumns(fitment).map((row) => ({ part_id, ...row }))),
  );
}
