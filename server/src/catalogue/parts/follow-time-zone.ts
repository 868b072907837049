import { inChunks } from '../../platform/database/in-chunks.ts';
import type { Transaction } from '../../platform/database/tables.ts';
import { writeParts } from './write-parts.ts';

const BATCH = 500;

/** Makes the days of every sale begin and end by the time zone that has just been stored. */
export async function followTimeZone(trx: Transaction): Promise<void> {
  const dated = await trx
    .selectFrom('parts')
    .select('id')
    .where((part) => part.or([part('sale_from', 'is not', null), part('sale_until', 'is not', null)]))
    .where('deleted_at', 'is', null)
    .orderBy('id')
    .execute();
  // Every write works a sale's instants out from its days, so one that changes no field is enough.
  for await (const parts of inChunks(dated, BATCH)) await writeParts(trx, parts);
}
