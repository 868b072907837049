import { sql } from 'kysely';
import { isAmong } from '../../platform/database/bulk.ts';
import type { Transaction } from '../../platform/database/tables.ts';
import { conflict, invalid, type Refusal } from '../../platform/http/refusal.ts';
import { liveParts } from './find-parts.ts';

export function noSuchReplacement(): Refusal {
  return invalid('supersededBy must be a part of this shop.');
}

export async function requireReplacements(trx: Transaction, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  const found = await liveParts(trx)
    .where(isAmong(trx, 'id', ids))
    .execute();
  if (found.length < new Set(ids).size) throw noSuchReplacement();
}

/**
 * Refuses a chain of replacements that leads back to its start. Call it after writing and under the catalogue's lock,
 * so that two edits cannot each add half of a loop unnoticed.
 */
export async function refuseLoops(trx: Transaction, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  const { rows } = await sql<{ name: string }>`
    with recursive chain (origin, successor) as (
      select id, superseded_by from parts where ${isAmong(trx, 'id', ids)}
      union
      select origin, superseded_by from chain join parts on parts.id = successor
    )
    select name from chain join parts on parts.id = origin where origin = successor order by origin limit 1
  `.execute(trx);
  if (rows[0]) throw conflict('supersession_loop', `${rows[0].name} would end up as its own replacement.`);
}
