import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { LRUCache } from 'lru-cache';
import type { UserRow } from '../../people/users/user-tables.ts';
import { perDatabase } from '../../platform/database/per-database.ts';
import { prepared } from '../../platform/database/prepared.ts';
import { sharedRead } from '../../platform/database/shared-read.ts';
import type { Database } from '../../platform/database/tables.ts';
import { treeStamp } from '../categories/stored-tree.ts';
import type { PriceList } from './price-list.ts';
import { exceptionsOf, priceListOf } from './price-list.ts';

/** Whoever a price is for. Null or undefined is the public. */
export type Buyer = UserRow | null | undefined;

export interface KeptList extends PriceList {
  groupId: number;
  /** Changes with the group and with the categories. */
  stamp: string;
}

function groupOf(buyer: Buyer): number | null {
  return buyer?.trade ? buyer.price_group_id : null;
}

const selectGroup = prepared((db, { id }: { id: number }) =>
  db.selectFrom('price_groups').selectAll().where('id', '=', id),
);

async function readGroupsList(db: Database, id: number): Promise<PriceList> {
  // The group may have been deleted since the buyer's row was read.
  const [group = { percent: 0, exceptions: '[]' }] = await selectGroup(db, { id });
  return priceListOf(db, { percent: group.percent, exceptions: exceptionsOf(group) });
}

/** Her price list as the database has it, for what is charged. Undefined if she pays what the public does. */
export async function readPriceList(db: Database, buyer: Buyer): Promise<PriceList | undefined> {
  const id = groupOf(buyer);
  return id ? readGroupsList(db, id) : undefined;
}

const selectRevisions = prepared((db) => db.selectFrom('price_groups').select(['id', 'revision']));

const readStamps = sharedRead(async (db) => {
  const tree = await treeStamp(db);
  return new Map((await selectRevisions(db, {})).map(({ id, revision }) => [id, `${revision} ${tree}`]));
});

const keptLists = perDatabase(() => new LRUCache<number, KeptList>({ max: LIMITS.priceGroups }));

/** The same for what is shown. A list is read again only when the database shows that it has changed. */
export async function keptPriceList(db: Database, buyer: Buyer): Promise<KeptList | undefined> {
  const groupId = groupOf(buyer);
  const stamp = groupId && (await readStamps(db)).get(groupId);
  if (!stamp) return undefined;
  const kept = keptLists(db).get(groupId);
  if (kept?.stamp === stamp) return kept;
  const list = { ...(await readGroupsList(db, groupId)), groupId, stamp };
  keptLists(db).set(groupId, list);
  return list;
}
