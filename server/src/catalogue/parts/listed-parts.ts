import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { addsTax } from '@motorcycle-parts/shared/catalogue/tax/tax-rates';
import { LRUCache } from 'lru-cache';
import { perDatabase } from '../../platform/database/per-database.ts';
import type { Database } from '../../platform/database/tables.ts';
import { readAvailable } from '../stock/available-stock.ts';
import { readLiveParts } from './find-parts.ts';
import { partView } from './part-view.ts';
import type { CurrentTerms } from './sale-terms.ts';

// Reading whole rows is most of the work of a page, which is three times slower without this cache. A kept part is
// used again only if the database shows that no part or setting has changed, that no sale has started or ended, and
// that its stock is the same. Each price group, with tax and without, has entries of its own.

const KEPT_CHARACTERS = 16_000_000;
/** Roughly what a part takes besides its description. */
const PART_CHARACTERS = 400;

interface Kept {
  part: Part;
  /** The state of the catalogue and the settings that `part` was built from, joined into one text for comparing. */
  madeFrom: string;
  /** The latest stock movement at the time when its stock was last read. */
  latestMovement: number | null;
}

const keptParts = perDatabase(
  () =>
    new LRUCache<string, Kept>({
      maxSize: KEPT_CHARACTERS,
      sizeCalculation: ({ part }) => PART_CHARACTERS + part.description.length,
    }),
);

async function shoppersParts(db: Database, ids: number[], terms: CurrentTerms): Promise<Map<number, Part>> {
  const { revision, currency, quantityLimits, leadDays, latestMovement, priceList, netOf } = terms;
  const madeFrom = [
    revision,
    terms.latestSaleChange,
    currency,
    quantityLimits,
    leadDays,
    addsTax(terms),
    priceList?.stamp,
    netOf && JSON.stringify([netOf, terms.pricesIncludeTax, terms.taxRates]),
  ].join();
  const audience = `${priceList?.groupId ?? 'public'} ${netOf ? 'net' : 'gross'} `;
  const cache = keptParts(db);
  const parts = new Map<number, Part>();

  const toCheck = new Map<number, Kept>();
  for (const id of ids) {
    const kept = cache.get(audience + id);
    if (kept?.madeFrom !== madeFrom) continue;
    if (latestMovement !== null && kept.latestMovement === latestMovement) parts.set(id, kept.part);
    else toCheck.set(id, kept);
  }

  if (toCheck.size > 0) {
    const available = await readAvailable(db, [...toCheck.keys()]);
    for (const [id, kept] of toCheck) {
      if (available.get(id) !== kept.part.maxqty) continue;
      kept.latestMovement = latestMovement;
      parts.set(id, kept.part);
    }
  }

  const missing = ids.filter((id) => !parts.has(id));
  for (const row of missing.length > 0 ? await readLiveParts(db, missing) : []) {
    if (row.hidden) continue;
    const part = partView(row, terms, false);
    parts.set(row.id, part);
    cache.set(audience + row.id, { part, madeFrom, latestMovement });
  }
  return parts;
}

/**
 * The parts as lists show them, by id, without those that the caller may not see. Requests share these objects, so
 * copy one before adding to it.
 */
export async function listedParts(
  db: Database,
  ids: number[],
  terms: CurrentTerms,
  seesStock: boolean,
): Promise<Map<number, Part>> {
  if (!seesStock) return shoppersParts(db, ids, terms);
  return new Map((await readLiveParts(db, ids)).map((row) => [row.id, partView(row, terms, true)]));
}
