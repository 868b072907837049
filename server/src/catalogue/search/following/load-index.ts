import { setImmediate } from 'node:timers/promises';
import { readerOf } from '../../../platform/database/reader.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { blocksUpTo, highestId } from '../blocks/stamps.ts';
import { FEWEST_STORED, loadBlock, storeBlock } from '../blocks/stored-blocks.ts';
import type { CatalogueIndex } from '../catalogue-index.ts';

/** While one block is being installed, others are read and unpacked on other threads. */
const AT_ONCE = 3;
const FEW_BLOCKS = 8;

/** Where to read whole blocks from. A small catalogue is read before a thread would have started. */
export function sourceFor(db: Database, blocks: number[]): Database {
  return blocks.length > FEW_BLOCKS ? readerOf(db) : db;
}

/** Fills an empty index. A block that had to be built is stored at once, so that a stop does not lose the work. */
export async function loadIndex(db: Database, index: CatalogueIndex): Promise<void> {
  const highest = await highestId(db);
  const waiting = blocksUpTo(highest);
  const source = sourceFor(db, waiting);

  async function loadInTurn(): Promise<void> {
    for (let number = waiting.shift(); number !== undefined; number = waiting.shift()) {
      const { block, isBuilt } = await loadBlock(db, number, source);
      index.install(block);
      // Search works without the copy, even on a full disk. The job that stores blocks tries again, and reports it.
      if (isBuilt && highest >= FEWEST_STORED) await storeBlock(db, block).catch(() => undefined);
      await setImmediate();
    }
  }

  // Every load has ended before a failure is reported, so that none can install a block during the next attempt.
  const loads = Array.from({ length: AT_ONCE }, loadInTurn);
  await Promise.allSettled(loads);
  await Promise.all(loads);
}
