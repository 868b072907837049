import { partIdsOf } from '@motorcycle-parts/shared/catalogue/kits/kit-parts';
import type { KitPart, KitSwap } from '@motorcycle-parts/shared/catalogue/kits/kit-schemas';
import { canOrder } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { sql } from 'kysely';
import type { Database } from '../../platform/database/tables.ts';
import { notFound } from '../../platform/http/refusal.ts';
import { equivalentsOf } from '../equivalents/equivalents.ts';
import { visibleParts } from '../parts/find-parts.ts';
import type { PricedPart } from '../parts/part-tables.ts';
import { type Audience, isForSale } from '../parts/part-view.ts';
import { requireKit } from './find-kits.ts';
import { readKitParts } from './kit-parts.ts';
import { linesOf } from './kit-tables.ts';
import { kitPartViews } from './offer-kits.ts';

async function familyOf(db: Database, { family_key }: PricedPart): Promise<PricedPart[]> {
  if (!family_key) return [];
  return (
    visibleParts(db)
      .where('family_key', '=', family_key)
      // Without this the database does not use the index of families, which leaves out empty keys.
      .where('family_key', '<>', sql.lit(''))
      .orderBy('id')
      .limit(LIMITS.familyParts)
      .execute()
  );
}

/** Enough on the shelf counts most, then any on the shelf, then that it can be ordered, and then its fit. */
function meritOf({ part, quantity }: KitSwap): number {
  return [
    part.inStock && Math.min(part.maxqty, part.sellable.max) >= quantity,
    part.inStock,
    canOrder(part.sellable),
    part.fit?.state !== 'notListed' || part.fit.needsYear,
  ].reduce((sum, isSo) => 2 * sum + Number(isSo), 0);
}

/** What may take the place of a line's part. Among equals the owner's alternatives come first. */
export async function findSwaps(
  db: Database,
  id: string,
  key: string,
  audience: Audience,
): Promise<KitSwap[]> {
  const kit = await requireKit(db, id);
  if (kit.hidden) throw notFound('kit');
  const line = linesOf(kit).find(({ partId }) => partId === key);
  const parts = await readKitParts(db, line ? partIdsOf([line]) : []);
  const own = parts.get(key);
  if (!line || !own) throw notFound('line');
  const { listed, sold = listed } = own;

  const alternatives = line.alternatives.map(({ partId, quantity }) => ({
    row: parts.get(partId)?.sold,
    quantity,
  }));
  const family = await familyOf(db, sold);
  const rows = [...alternatives.flatMap(({ row }) => row ?? []), listed, ...family].filter(isForSale);
  const views = await kitPartViews(db, rows, audience);
  // Pattern parts often have only the number that has been superseded.
  const ids = [...new Set([sold.id, listed.id])];
  const equivalents = [
    ...(await equivalentsOf(db, ids, audience, { most: LIMITS.kitSwaps })).values(),
  ].flat();

  const swaps = new Map<string, KitSwap>();
  function offer(reason: KitSwap['reason'], part: KitPart | undefined, quantity: number): void {
    if (part && part._id !== String(sold.id) && !swaps.has(part._id))
      swaps.set(part._id, { part, quantity, reason });
  }
  for (const { row, quantity } of alternatives) offer('alternative', row && views.get(row.id), quantity);
  offer('earlier', views.get(listed.id), line.quantity);
  for (const { description, sharedNumber, ...part } of equivalents) offer('equivalent', part, line.quantity);
  for (const { id } of family) offer('option', views.get(id), line.quantity);

  return [...swaps.values()]
    .sort((a, b) => meritOf(b) - meritOf(a))
    .filter(({ reason }, place) => reason === 'alternative' || place < LIMITS.kitSwaps);
}
