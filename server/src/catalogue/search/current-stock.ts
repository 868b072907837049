import { sharedRead } from '../../platform/database/shared-read.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { CurrentTerms } from '../parts/sale-terms.ts';
import { followerOf } from './current-index.ts';
import type { StockLevels } from './following/stock-levels.ts';

const followStock = sharedRead(async (db) => {
  const { stock } = followerOf(db);
  await stock.follow(db);
  return stock;
});

/** Every part's stock, with all that has been committed. Never call it inside a transaction. */
export async function currentStock(db: Database, terms?: CurrentTerms): Promise<StockLevels> {
  const { stock } = followerOf(db);
  return stock.latestMovement === terms?.latestMovement ? stock : followStock(db);
}
