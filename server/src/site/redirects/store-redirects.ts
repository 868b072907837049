import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { RedirectSource } from '@motorcycle-parts/shared/site/redirects/redirect-schemas';
import { sql } from 'kysely';
import { insertRows, isAmong } from '../../platform/database/bulk.ts';
import type { Database } from '../../platform/database/tables.ts';
import { searchText } from '../../platform/database/text.ts';
import { now } from '../../platform/database/values.ts';
import { addressKey } from './old-address.ts';
import type { RedirectRow } from './redirect-tables.ts';

type NewRedirect = { from: string; to: string } | { from: string; partId: number };

const REPLACE = sql`(address_key) do update set address = excluded.address, part_id = excluded.part_id,
  target = excluded.target, source = excluded.source, search_text = excluded.search_text`;

export function redirectColumns(redirect: NewRedirect, source: RedirectSource): Omit<RedirectRow, 'id'> {
  const target = 'to' in redirect ? redirect.to : '';
  return {
    address: redirect.from,
    address_key: addressKey(redirect.from),
    part_id: 'partId' in redirect ? redirect.partId : null,
    target,
    source,
    search_text: searchText(redirect.from, addressKey(redirect.from), target),
    created_at: now(),
  };
}

/** Of several for one address the first counts. An address that is too long for the list is left out. */
function rowsOf(redirects: NewRedirect[], source: RedirectSource): Omit<RedirectRow, 'id'>[] {
  const rows = new Map<string, Omit<RedirectRow, 'id'>>();
  for (const redirect of redirects) {
    const row = redirectColumns(redirect, source);
    if (row.address_key.length <= LIMITS.oldAddress && !rows.has(row.address_key))
      rows.set(row.address_key, row);
  }
  return [...rows.values()];
}

/** Leads old paths to imported parts. It replaces what an earlier import stored, but nothing that the owner chose. */
export function storePartRedirects(
  db: Database,
  redirects: { from: string; partId: number }[],
): Promise<void> {
  const unlessChosen = sql`${REPLACE} where redirects.source = 'import'`;
  return insertRows(db, 'redirects', rowsOf(redirects, 'import'), unlessChosen);
}

/** Leads other old paths of an import, such as its categories', to pages of the shop. It replaces nothing. */
export function storeRedirects(db: Database, redirects: { from: string; to: string }[]): Promise<void> {
  return insertRows(db, 'redirects', rowsOf(redirects, 'import'), sql`do nothing`);
}

export function replaceRedirects(
  db: Database,
  redirects: NewRedirect[],
  source: RedirectSource,
): Promise<void> {
  return insertRows(db, 'redirects', rowsOf(redirects, source), REPLACE);
}

/** Keeps the links to a page of the shop working when its path changes. */
export async function keepOldAddress(db: Database, from: string, to: string): Promise<void> {
  // A page that returns to an earlier path would otherwise leave a loop behind.
  await db.deleteFrom('redirects').where('address_key', '=', addressKey(to)).execute();
  await replaceRedirects(db, [{ from, to }], 'renamed');
}

/** Those of the paths that have no redirect yet. */
export async function newOldPaths(db: Database, paths: string[]): Promise<string[]> {
  const byKey = new Map(paths.map((path) => [addressKey(path), path]));
  const stored = await db
    .selectFrom('redirects')
    .select('address_key')
    .where(isAmong(db, 'address_key', [...byKey.keys()]))
    .execute();
  for (const { address_key } of stored) byKey.delete(address_key);
  return [...byKey.values()];
}
