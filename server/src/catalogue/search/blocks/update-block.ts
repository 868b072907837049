import type { Database } from '../../../platform/database/tables.ts';
import type { PriceTerms } from '../../prices/price-tables.ts';
import { pausing } from '../pauses.ts';
import { type Block, offsetIn } from './block.ts';
import { DetailsDraft } from './details-draft.ts';
import { readRecords } from './read-records.ts';

const PARTS_A_READ = 250;

type Priced = PriceTerms & { revision: number };

const NO_PART: Priced = { revision: 0, price: 0, sale_price: null, sale_starts_at: null, sale_ends_at: null };

function putPrices(block: Block, offset: number, part: Priced): void {
  block.revisions[offset] = part.revision;
  block.prices[offset] = part.price;
  block.salePrices[offset] = part.sale_price ?? 0;
  block.saleStarts[offset] = part.sale_starts_at ? Date.parse(part.sale_starts_at) : -Infinity;
  block.saleEnds[offset] = part.sale_ends_at ? Date.parse(part.sale_ends_at) : Infinity;
}

/**
 * Reads these parts of the block again. Their ids must be in order. A part is indexed again only if its details have
 * changed, and the answer is the number of those. Only one update of a block may run at a time.
 */
export async function updateBlock(db: Database, block: Block, ids: number[]): Promise<number> {
  const pause = pausing();
  const prices = new Map<number, Priced>();
  let draft: DetailsDraft | undefined;
  let indexed = 0;
  for (let first = 0; first < ids.length; first += PARTS_A_READ) {
    const some = ids.slice(first, first + PARTS_A_READ);
    const records = await readRecords(db, some);
    for (const id of some) {
      const [offset, record] = [offsetIn(id), records.get(id)];
      const { revision, price, sale_price, sale_starts_at, sale_ends_at } = record ?? NO_PART;
      prices.set(offset, { revision, price, sale_price, sale_starts_at, sale_ends_at });
      if (block.details.digests[offset] === (record?.digest ?? 0)) continue;
      draft ??= new DetailsDraft(block.details);
      draft.put(offset, record);
      if (++indexed % 8 === 0) await pause();
    }
    await pause();
  }
  // The block changes in one step, so that it is never stored with a revision whose details it lacks.
  if (draft) block.details = await draft.finish(pause);
  for (const [offset, part] of prices) putPrices(block, offset, part);
  return indexed;
}
