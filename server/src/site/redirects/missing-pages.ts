import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { sql } from 'kysely';
import { insertRows } from '../../platform/database/bulk.ts';
import { perDatabase } from '../../platform/database/per-database.ts';
import type { Database } from '../../platform/database/tables.ts';
import { searchText } from '../../platform/database/text.ts';
import { DAY, fromNow, now } from '../../platform/database/values.ts';
import type { Job } from '../../platform/jobs/jobs.ts';
import type { Shop } from '../../platform/shop.ts';
import { readAddress } from './old-address.ts';

/** The parameters by which other shops number their pages. Any other may hold a secret, and is dropped. */
const PAGE_NUMBER = /^(id_(product|category|cms|manufacturer)|(products?|category|page)_id)=\d{1,9}$/;
/** Files, the shop's own folders, and what programs try on every site in search of a way in. */
const NO_PAGE =
  /^\/(admin|_astro|images|cdn|cgi-bin|wp-[\w.-]+|xmlrpc\.php)(\/|$)|\/\.|\.(js|css|map|json|xml|txt|ico|png|jpe?g|gif|webp|avif|svg|woff2?|ttf|zip|gz|sql|bak|ya?ml|env|ini|log)$|[\p{Cc}?#\\]/u;
/** Other shops' links to a customer's order, basket or password, which carry a secret in their path. */
const PRIVATE = /^(\/\d+)?\/(orders|checkouts?|cart|(my-)?account)\/./;

const KEPT_DAYS = 30;

// Visits are counted in memory and stored together, so that a flood of them costs no write each.
const unsaved = perDatabase(() => new Map<string, number>());

export function countMissingPage(db: Database, url: string): void {
  const { path, query } = readAddress(url.toLowerCase());
  if (NO_PAGE.test(path) || PRIVATE.test(path)) return;
  const numbers = [...query].map((pair) => pair.join('=')).filter((pair) => PAGE_NUMBER.test(pair));
  const address = numbers.length > 0 ? `${path}?${numbers.sort().join('&')}` : path;
  const counts = unsaved(db);
  if (address.length > LIMITS.oldAddress || (counts.size >= LIMITS.missingPages && !counts.has(address)))
    return;
  counts.set(address, (counts.get(address) ?? 0) + 1);
}

/** Stores this instance's counts, and keeps the most frequent of the addresses that were asked for lately. */
export async function saveMissingPages({ db }: Pick<Shop, 'db'>): Promise<void> {
  const counts = unsaved(db);
  if (counts.size === 0) return;
  // Instances write in the same order, so that they cannot deadlock.
  const rows = [...counts]
    .sort()
    .map(([address, count]) => ({ address, search_text: searchText(address), count, seen_at: now() }));
  counts.clear();
  const addUp = sql`(address) do update set count = missing_pages.count + excluded.count, seen_at = excluded.seen_at`;
  await insertRows(db, 'missing_pages', rows, addUp);
  const kept = db
    .selectFrom('missing_pages')
    .select('id')
    .where('seen_at', '>', fromNow(-KEPT_DAYS * DAY))
    .orderBy('count', 'desc')
    .orderBy('seen_at', 'desc')
    .limit(LIMITS.missingPages);
  await db.deleteFrom('missing_pages').where('id', 'not in', kept).execute();
}

export const MISSING_PAGE_JOBS: Job[] = [{ every: 10_000, run: saveMissingPages }];
