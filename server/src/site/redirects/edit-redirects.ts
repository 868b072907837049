import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import {
  type RedirectFields,
  siteOf,
  withoutSite,
} from '@motorcycle-parts/shared/site/redirects/redirect-schemas';
import { invalid, notFound } from '../../platform/http/refusal.ts';
import { type Steps, stepsAt, wouldLoop } from './follow-redirects.ts';
import type { Site } from './live-pages.ts';
import { addressKey } from './old-address.ts';
import { redirectColumns, replaceRedirects } from './store-redirects.ts';

/** Drops the old shop's host, from the target too: after the move, that is this shop. */
export function asStored({ from, to }: RedirectFields, oldSites = new Set([siteOf(from)])): RedirectFields {
  return { from: withoutSite(from).replace(/#.*/, ''), to: oldSites.has(siteOf(to)) ? withoutSite(to) : to };
}

/** The field that keeps a redirect from being stored, and what is wrong with it. */
export async function problemOf(
  site: Site,
  redirect: RedirectFields,
  find: (keys: string[]) => Steps | Promise<Steps>,
): Promise<[keyof RedirectFields, string] | undefined> {
  if (addressKey(redirect.from).length > LIMITS.oldAddress)
    return ['from', `must be at most ${LIMITS.oldAddress} characters`];
  if (await wouldLoop(site, redirect, find))
    return ['to', 'leads back to the old address, so visitors would go round in a circle'];
}

/** Adds a redirect, or changes the one with this id. A new one takes the place of an import's for its address. */
export async function saveRedirect(site: Site, fields: RedirectFields, id?: number): Promise<number> {
  const { db } = site;
  const redirect = asStored(fields);
  const { created_at, ...columns } = redirectColumns(redirect, 'owner');
  const problem = await problemOf(site, redirect, (keys) => stepsAt(db, keys));
  if (problem) throw invalid(`${problem.join(' ')}.`);

  const atAddress = db.selectFrom('redirects').selectAll().where('address_key', '=', columns.address_key);
  const holder = await atAddress.executeTakeFirst();
  const isRepeat = id === undefined && (holder?.source === 'import' || holder?.target === redirect.to);
  if (holder && holder.id !== id && !isRepeat)
    throw invalid('from already has a redirect. Search the list for it, and change that one.');
  if (id === undefined) {
    await replaceRedirects(db, [redirect], 'owner');
    return (await atAddress.executeTakeFirstOrThrow()).id;
  }
  const changed = await db
    .updateTable('redirects')
    .set(columns)
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  if (!changed.numUpdatedRows) throw notFound('redirect');
  return id;
}
