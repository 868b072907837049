import type { Redirect } from '@motorcycle-parts/shared/site/redirects/redirect-schemas';
import type { SelectQueryBuilder } from 'kysely';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { follow, partAt } from './follow-redirects.ts';
import type { Site } from './live-pages.ts';
import { type Destination, partPath } from './part-destination.ts';
import type { RedirectRow } from './redirect-tables.ts';

type Row = RedirectRow & { slug: string | null };

export function redirectRows(db: Database): SelectQueryBuilder<Tables, 'redirects', Row> {
  return db
    .selectFrom('redirects')
    .selectAll('redirects')
    .select((row) => row.selectFrom('parts').select('slug').whereRef('parts.id', '=', 'part_id').as('slug'));
}

/** Whether a target shows something. Another site is not asked. */
export async function hasPage(site: Site, target: string): Promise<boolean> {
  return !target.startsWith('/') || Boolean(await partAt(site.db, target)) || site.isLive(target);
}

async function statusOf(site: Site, row: Row, end: Destination | undefined): Promise<Redirect['status']> {
  if (await site.isLive(row.address)) return 'live_page';
  if (!end || !(await hasPage(site, end.address))) return 'no_page';
  return end.permanent ? 'works' : 'stand_in';
}

export async function redirectViews(site: Site, rows: Row[]): Promise<Redirect[]> {
  const views: Redirect[] = [];
  for (const row of rows) {
    const end = await follow(site, row);
    views.push({
      _id: String(row.id),
      from: row.address,
      to: row.slug ? partPath({ slug: row.slug }) : row.target,
      source: row.source,
      status: await statusOf(site, row, end),
      leadsTo: end?.address ?? null,
      createdAt: row.created_at,
    });
  }
  return views;
}
