import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { isForSale, partView } from '../../catalogue/parts/part-view.ts';
import { readSaleTerms } from '../../catalogue/parts/sale-terms.ts';
import { partsWithCode } from '../../catalogue/parts/scanned-part.ts';
import type { Database } from '../../platform/database/tables.ts';
import { conflict } from '../../platform/http/refusal.ts';
import { findNumbers } from '../order-pad/find-numbers.ts';
import { readOffers } from '../order-pad/offers.ts';

/**
 * The parts that a code may mean. A barcode or SKU names the very part in the clerk's hand, even if it is superseded.
 * Any other number finds what the order pad would, and also the older part while some of it is left.
 */
export async function partsOfCode(db: Database, code: string): Promise<Part[]> {
  const coded = await partsWithCode(db, code);
  const [only, another] = coded.filter(isForSale);
  if (only && !another) return [partView(only, await readSaleTerms(db), false)];

  const ids = [...coded.map(({ id }) => id), ...(await findNumbers(db, [code]))(code)];
  const offers = [...(await readOffers(db, ids, null)).values()];
  const parts = offers.flatMap(({ part, old }) => (old?.inStock ? [old, part] : [part]));
  if (parts.length === 0 && coded[0])
    throw conflict('not_for_sale', `${coded[0].name} is hidden, so it cannot be sold.`);
  return [...new Map(parts.map((part) => [part._id, part])).values()];
}
