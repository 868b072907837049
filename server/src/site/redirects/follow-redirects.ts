import { findPart } from '../../catalogue/parts/find-parts.ts';
import { isInList, listOf } from '../../platform/database/bulk.ts';
import { prepared } from '../../platform/database/prepared.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { IsLive } from './live-pages.ts';
import { keysFor, readAddress } from './old-address.ts';
import { type Destination, partDestination } from './part-destination.ts';
import type { RedirectRow } from './redirect-tables.ts';
import { usualCounterpart } from './usual-addresses.ts';

export type Step = Pick<RedirectRow, 'part_id' | 'target'>;

/** A chain that is longer than this is taken for a loop. */
export const MOST_STEPS = 20;

const selectByKeys = prepared((db, { keys }: { keys: unknown }) =>
  db
    .selectFrom('redirects')
    .select(['address_key', 'part_id', 'target'])
    .where(isInList(db, 'address_key', keys)),
);

/** The usual addresses of other shops count only in a shop that has moved in. In any other they are unknown. */
function hasMovedIn(db: Database): Promise<unknown> {
  return db.selectFrom('redirects').select('id').where('source', '!=', 'renamed').limit(1).executeTakeFirst();
}

/** The redirect that answers an address which has no page. */
export async function stepFrom(db: Database, from: string): Promise<Step | undefined> {
  const address = readAddress(from);
  const keys = keysFor(address);
  const rows = await selectByKeys(db, { keys: listOf(db, keys) });
  const [closest] = rows.sort(
    (one, other) => keys.indexOf(one.address_key) - keys.indexOf(other.address_key),
  );
  if (closest) return closest;
  const target = usualCounterpart(address);
  return target && (await hasMovedIn(db)) ? { part_id: null, target } : undefined;
}

/** A target that names a part follows that part when it is renamed or hidden. */
async function lastStop(db: Database, address: string): Promise<Destination | undefined> {
  const slug = /^\/parts\/[^/?#]+$/.test(address) && readAddress(address).path.slice('/parts/'.length);
  const part = slug && (await findPart(db, slug));
  return part ? partDestination(db, part.id) : { address, permanent: true };
}

/** Follows a chain to its end, so that a visitor is sent there at once. A loop has no end. */
export async function follow(db: Database, isLive: IsLive, first: Step): Promise<Destination | undefined> {
  let step = first;
  for (let count = 0; count < MOST_STEPS; count++) {
    if (step.part_id) return partDestination(db, step.part_id);
    const next = step.target.startsWith('/') && (await stepFrom(db, step.target));
    if (!next || (await isLive(step.target))) return lastStop(db, step.target);
    step = next;
  }
  return undefined;
}
