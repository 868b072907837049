import { partIdsOf } from '@motorcycle-parts/shared/catalogue/kits/kit-parts';
import type { KitPart, KitSwap } from '@motorcycle-parts/shared/catalogue/kits/kit-schemas';
import { canOrder } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { sql } from 'kysely';
import type { Database } from '../../platform/database/tables.ts';
import { notFound } from '../../platform/http/refusal.ts';
import { visibleParts } from '../parts/find-parts.ts';
import type { PricedPart } from '../parts/part-tables.ts';
import { type Audience, isForSale } from '../parts/part-view.ts';
import { requireKit } from './find-kits.ts';
import { readKitParts } from './kit-parts.ts';
import { linesOf } from './kit-tables.ts';
import { kitPartViews } from './offer-kits.ts';

type Candidate = Omit<KitSwap, 'part'> & { row: PricedPart };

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

  const candidates = new Map<number, Candidate>();
  function consider(reason: KitSwap['reason'], quantity: number, rows: (PricedPart | undefined)[]): void {
    for (const row of rows)
      if (row && isForSale(row) && row.id !== sold.id && !candidates.has(row.id))
        candidates.set(row.id, { row, reason, quantity });
  }
  for (const { partId, quantity } of line.alternatives)
    consider('alternative', quantity, [parts.get(partId)?.sold]);
  consider('earlier', line.quantity, [listed]);
  consider('option', line.quantity, await familyOf(db, sold));

  const found = [...candidates.values()];
  const views = await kitPartViews(
    db,
    found.map(({ row }) => row),
    audience,
  );
  return found
    .map(({ row, ...swap }) => ({ ...swap, part: views.get(row.id) as KitPart }))
    .sort((a, b) => meritOf(b) - meritOf(a))
    .filter(({ reason }, place) => reason === 'alternative' || place < LIMITS.kitSwaps);
}
