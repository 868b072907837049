import { readParts } from '../../catalogue/parts/read-parts.ts';
import { writeParts } from '../../catalogue/parts/write-parts.ts';
import { isAmong } from '../../platform/database/bulk.ts';
import type { Transaction } from '../../platform/database/tables.ts';
import type { PartKey, Succession } from './plan/write.ts';

/** The parts' ids in the same order, with 0 for one that does not exist. */
export async function idsOf(trx: Transaction, keys: PartKey[]): Promise<number[]> {
  if (keys.length === 0) return [];
  const skus = keys.flatMap((key) => ('sku' in key ? key.sku : []));
  const sources = keys.flatMap((key) => ('source' in key ? key.source : []));
  const live = trx.selectFrom('parts').where('deleted_at', 'is', null);
  const withSkus = await live
    .select(['sku', 'id'])
    .where(isAmong(trx, 'sku', skus))
    .execute();
  const withSources = await live
    .innerJoin('import_sources', 'part_id', 'id')
    .select(['source', 'id'])
    .where(isAmong(trx, 'source', sources))
    .execute();
  const bySku = new Map(withSkus.map(({ sku, id }) => [sku, id]));
  const bySource = new Map(withSources.map(({ source, id }) => [source, id]));
  return keys.map((key) =>
    'id' in key ? key.id : (('sku' in key ? bySku.get(key.sku) : bySource.get(key.source)) ?? 0),
  );
}

/** One is passed over if the row of either part was refused, or if the old part has been given another replacement. */
export async function writeSuccessions(trx: Transaction, successions: Succession[]): Promise<void> {
  if (successions.length === 0) return;
  const oldIds = await idsOf(
    trx,
    successions.map(({ old }) => old),
  );
  const newIds = await idsOf(
    trx,
    successions.map(({ replacement }) => replacement),
  );
  const current = new Map(
    (await readParts(trx, oldIds, [])).map(({ id, supersededBy }) => [id, supersededBy]),
  );
  const writes = successions.flatMap(({ was }, place) => {
    const [id = 0, supersededBy] = [oldIds[place], newIds[place]];
    return supersededBy && current.get(id) === was ? { id, supersededBy } : [];
  });
  if (writes.length > 0) await writeParts(trx, writes);
}
