import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { readLiveParts } from '../../catalogue/parts/find-parts.ts';
import type { PricedPart } from '../../catalogue/parts/part-tables.ts';
import { isForSale, partView } from '../../catalogue/parts/part-view.ts';
import { readBuyersTerms } from '../../catalogue/parts/sale-terms.ts';
import type { UserRow } from '../../people/users/user-tables.ts';
import type { Database } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';

/** What the shop sells to someone who asks for a part. */
export interface Offer {
  part: Part;
  isReplacement: boolean;
  /** The superseded part, unless it is hidden. */
  old?: Part;
}

/** The parts and all that supersede them, with one query for each step of the longest chain. */
async function withSuccessors(db: Database, ids: number[]): Promise<Map<number, PricedPart>> {
  const parts = new Map<number, PricedPart>();
  for (let wanted = ids; wanted.length > 0; ) {
    const rows = await readLiveParts(db, wanted);
    for (const row of rows) parts.set(row.id, row);
    wanted = rows.flatMap(({ superseded_by: next }) => (next && !parts.has(next) ? next : []));
  }
  return parts;
}

/** For each id, the newest visible part of its chain of replacements, at the buyer's price. */
export async function readOffers(
  db: Database,
  ids: number[],
  buyer: UserRow | null,
): Promise<Map<number, Offer>> {
  const [parts, terms] = await Promise.all([withSuccessors(db, ids), readBuyersTerms(db, buyer)]);
  const time = now();
  const view = (row: PricedPart): Part => partView(row, terms, false, time);
  const offers = new Map<number, Offer>();
  for (const id of ids) {
    const chain = new Set<PricedPart>();
    for (let next = parts.get(id); next && !chain.has(next); next = parts.get(next.superseded_by ?? 0))
      chain.add(next);
    const [first] = chain;
    const newest = [...chain].findLast(isForSale);
    if (!first || !newest) continue;
    const isReplacement = newest !== first;
    const old = isReplacement && isForSale(first) ? view(first) : undefined;
    offers.set(id, { part: view(newest), isReplacement, old });
  }
  return offers;
}
