import { siteOf, withoutSite } from '@motorcycle-parts/shared/site/redirects/redirect-schemas';
import { presentAddress } from '../../catalogue/category-changes/find-categories.ts';
import { findPart } from '../../catalogue/parts/find-parts.ts';
import { isInList, listOf } from '../../platform/database/bulk.ts';
import { prepared } from '../../platform/database/prepared.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { Site } from './live-pages.ts';
import { addressKey, keysFor, readAddress } from './old-address.ts';
import { type Destination, partDestination } from './part-destination.ts';
import type { RedirectRow } from './redirect-tables.ts';
import { usualCounterpart } from './usual-addresses.ts';

export type Step = Pick<RedirectRow, 'part_id' | 'target'>;
/** Redirects by their keys. */
export type Steps = Map<string, Step>;

/** A chain that is longer than this is taken for a loop. */
const MOST_STEPS = 20;

const selectByKeys = prepared((db, { keys }: { keys: unknown }) =>
  db
    .selectFrom('redirects')
    .select(['address_key', 'part_id', 'target'])
    .where(isInList(db, 'address_key', keys)),
);

export async function stepsAt(db: Database, keys: string[]): Promise<Steps> {
  const rows = await selectByKeys(db, { keys: listOf(db, keys) });
  return new Map(rows.map((row) => [row.address_key, row]));
}

export function closestStep(steps: Steps, keys: string[]): Step | undefined {
  return keys.map((key) => steps.get(key)).find(Boolean);
}

/** The usual addresses of other shops count only in a shop that has moved in. In any other they are unknown. */
const selectMovedIn = prepared((db) =>
  db.selectFrom('redirects').select('id').where('source', '!=', 'renamed').limit(1),
);

/** The redirect that answers an address which has no page. */
export async function stepFrom(site: Site, from: string): Promise<Step | undefined> {
  const { db } = site;
  const address = readAddress(from);
  const keys = keysFor(address);
  const closest = closestStep(await stepsAt(db, keys), keys);
  if (closest) return closest;
  const target = (await selectMovedIn(db, {})).length > 0 && (await usualCounterpart(site, address));
  return target ? { part_id: null, target } : undefined;
}

/** A target is compared with the shop's address when it is used, because the shop may get her domain later. */
function pathIn(site: Site, target: string): string | undefined {
  return [undefined, siteOf(site.url)].includes(siteOf(target)) ? withoutSite(target) : undefined;
}

export async function partAt(db: Database, address: string): Promise<number | undefined> {
  const slug = /^\/parts\/[^/?#]+$/.test(address) && readAddress(address).path.slice('/parts/'.length);
  return slug && !slug.includes('\0') ? (await findPart(db, slug))?.id : undefined;
}

/** Follows a chain to its end, so that a visitor is sent there at once. A loop has no end. */
export async function follow(site: Site, first: Step): Promise<Destination | undefined> {
  const { db } = site;
  let step = first;
  for (let count = 0; count < MOST_STEPS; count++) {
    if (step.part_id) return partDestination(db, step.part_id);
    const path = pathIn(site, step.target);
    if (!path) return { address: step.target, permanent: true };
    const next = await stepFrom(site, path);
    if (!next || (await site.isLive(path))) {
      // A target that names a part or a category follows it when it is renamed.
      const partId = await partAt(db, path);
      if (partId) return partDestination(db, partId);
      const category = path.startsWith('/categories/') && (await presentAddress(db, path));
      return { address: category || path, permanent: true };
    }
    step = next;
  }
  return undefined;
}

/** Whether a new redirect's target leads back to its own address, by the redirects that `find` knows. */
export async function wouldLoop(
  site: Site,
  { from, to }: { from: string; to: string },
  find: (keys: string[]) => Steps | Promise<Steps>,
): Promise<boolean> {
  const own = addressKey(from);
  let path = pathIn(site, to);
  for (let count = 0; path && count < MOST_STEPS; count++) {
    const keys = keysFor(readAddress(path));
    const steps = await find(keys);
    if (keys.find((key) => key === own || steps.has(key)) === own) return true;
    const target = closestStep(steps, keys)?.target;
    path = target && pathIn(site, target);
  }
  return false;
}
