import { createHash } from 'node:crypto';
import { isWebAddress } from '@motorcycle-parts/shared/platform/api/fields';
import { sql } from 'kysely';
import { insertRows, isAmong } from '../../platform/database/bulk.ts';
import type { Database } from '../../platform/database/tables.ts';
import { takingTurns } from '../../platform/database/taking-turns.ts';
import { now } from '../../platform/database/values.ts';
import { readParts } from '../parts/read-parts.ts';

const BATCH = 500;

function linkKey(link: string): string {
  return createHash('sha256').update(link).digest('base64url');
}

/** Asks for copies of these parts' pictures that load from elsewhere. One that has failed is tried again. */
export async function queuePictureCopies(db: Database, partIds: number[]): Promise<void> {
  const pause = takingTurns();
  for (let first = 0; first < partIds.length; first += BATCH) {
    const parts = await readParts(db, partIds.slice(first, first + BATCH));
    const uses = parts.flatMap(({ id, img }) => (isWebAddress(img) ? { link: img, part_id: id } : []));
    const time = now();
    await insertRows(
      db,
      'picture_copies',
      [...new Set(uses.map(({ link }) => link))].map((link) => ({
        link_key: linkKey(link),
        link,
        status: 'waiting',
        due_at: time,
        changed_at: time,
      })),
      sql`do nothing`,
    );
    const rows = uses.map(({ link, part_id }) => ({ link_key: linkKey(link), part_id }));
    await insertRows(db, 'picture_uses', rows, sql`do nothing`);
    await pause();
  }
}

/** The address of the copy of each of these links that has one. */
export async function copiesOf(db: Database, links: string[]): Promise<Map<string, string>> {
  const copied = db.selectFrom('picture_copies').select(['link', 'copy']).where('status', '=', 'copied');
  // Most shops have no copies, and are spared the digests of a large import's links.
  if (!(await copied.limit(1).executeTakeFirst())) return new Map();
  const rows = await copied.where(isAmong(db, 'link_key', links.map(linkKey))).execute();
  return new Map(rows.map(({ link, copy }) => [link, copy]));
}
