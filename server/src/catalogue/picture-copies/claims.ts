import { isWebAddress } from '@motorcycle-parts/shared/platform/api/fields';
import { sql } from 'kysely';
import { insertRows, isSqlite } from '../../platform/database/bulk.ts';
import type { Database } from '../../platform/database/tables.ts';
import { fromNow, MINUTE, now } from '../../platform/database/values.ts';
import type { CopyRow } from './copy-tables.ts';
import { linkKey } from './queue-copies.ts';

/** Longer than one copy can take. After it, the link of an instance that was killed is taken by another. */
const CLAIM_LASTS = 2 * MINUTE;

/** Takes the next waiting link, which no other instance then takes. */
export function claimLink(db: Database): Promise<CopyRow | undefined> {
  const next = db
    .selectFrom('picture_copies')
    .select('id')
    .where('status', '=', 'waiting')
    .where('due_at', '<=', now())
    .orderBy('due_at')
    .orderBy('id')
    .limit(1)
    .forUpdate()
    .$if(!isSqlite(db), (query) => query.skipLocked());
  return db
    .updateTable('picture_copies')
    .set((row) => ({ due_at: fromNow(CLAIM_LASTS), attempts: row('attempts', '+', 1) }))
    .where('id', '=', next)
    .returningAll()
    .executeTakeFirst();
}

/** It does nothing if the owner has stopped the copying, or another instance has finished the link. */
async function settle(db: Database, { id }: CopyRow, changes: Partial<CopyRow>): Promise<void> {
  await db
    .updateTable('picture_copies')
    .set(changes)
    .where('id', '=', id)
    .where('status', '=', 'waiting')
    .execute();
}

export function giveBack(db: Database, claim: CopyRow): Promise<void> {
  return settle(db, claim, { due_at: claim.changed_at, attempts: claim.attempts - 1 });
}

export function recordFailure(db: Database, claim: CopyRow, reason: string): Promise<void> {
  return settle(db, claim, { status: 'failed', reason, changed_at: now() });
}

export async function recordCopy(db: Database, claim: CopyRow, copy: string): Promise<void> {
  await settle(db, claim, { status: 'fetched', copy, reason: '', changed_at: now() });
  if (!isWebAddress(copy)) return;
  // A copy at an image host is a link too. As its own copy, it is never fetched.
  const own = { link_key: linkKey(copy), link: copy, copy, status: 'copied', due_at: '', changed_at: '' };
  await insertRows(db, 'picture_copies', [own], sql`do nothing`);
}
