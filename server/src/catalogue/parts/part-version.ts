import { createHash } from 'node:crypto';
import type { Transaction } from '../../platform/database/tables.ts';
import { conflict } from '../../platform/http/refusal.ts';
import { readFitment } from '../fitment/store-fitment.ts';
import { readNumbers } from './part-numbers.ts';
import type { PartRow } from './part-tables.ts';
import { fieldsOf, type PartLists } from './read-parts.ts';

/** A digest of all that an edit can overwrite. Unlike the revision, it stays the same when a save changes nothing. */
export function versionOf(row: PartRow, { numbers, fitment }: PartLists): string {
  return createHash('sha256')
    .update(JSON.stringify([fieldsOf(row), numbers, fitment]))
    .digest('base64url');
}

/** Refuses an edit if the part has changed since the editor read `version`. The caller must hold the part's lock. */
export async function requireVersion(trx: Transaction, row: PartRow, version: string): Promise<void> {
  const numbers = (await readNumbers(trx, [row.id])).get(row.id) ?? [];
  const fitment = (await readFitment(trx, [row.id])).get(row.id) ?? [];
  if (versionOf(row, { numbers, fitment }) === version) return;
  throw conflict('part_changed', `Someone else has changed ${row.name} meanwhile. Nothing was saved.`);
}
