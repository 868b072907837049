import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Database } from '../../../platform/database/tables.ts';
import { readMerges } from '../../fitment/merged-models.ts';
import { readOtherNames } from '../../fitment/other-names.ts';
import { file } from '../bikes/name-index.ts';
import { blockOf, emptyBlock } from '../blocks/block.ts';
import { updateBlock } from '../blocks/update-block.ts';
import { CatalogueIndex } from '../catalogue-index.ts';
import { loadIndex } from './load-index.ts';
import { oneAtATime } from './one-at-a-time.ts';
import { StockLevels } from './stock-levels.ts';

/** A request waits for changes up to this many. With more, it waits only for small edits. */
const SHORT = { parts: 2000, blocks: 8 };
const SMALL_EDIT = 20;
/** The backlog is worked off in steps of this many parts, and a new edit waits for one step at most. */
const STEP = 500;
/** Roughly how many changes of price take as long to read as one part takes to index. */
const PRICES_A_PART = 4;

/** The ids of the parts that were changed after a revision: a list for each transaction, the latest first. */
async function changesAfter(db: Database, revision: number): Promise<number[][]> {
  const rows = await db
    .selectFrom('parts')
    .select(sql<string>`string_agg(cast(id as text), ',')`.as('ids'))
    .where('revision', '>', revision)
    // The upper bound says nothing new, but without statistics PostgreSQL would otherwise read the whole table.
    .where('revision', '<', Number.MAX_SAFE_INTEGER)
    .groupBy('revision')
    .orderBy('revision', 'desc')
    .execute();
  return rows.map(({ ids }) => JSON.parse(`[${ids}]`));
}

function isShort(ids: number[]): boolean {
  return ids.length <= SHORT.parts && new Set(ids.map(blockOf)).size <= SHORT.blocks;
}

function latestEdits(changes: number[][]): number[] {
  return changes
    .filter(({ length }) => length <= SMALL_EDIT)
    .flat()
    .slice(0, SMALL_EDIT);
}

/** Keeps an index in step with the database. */
export class Follower {
  readonly #db: Database;
  readonly index = new CatalogueIndex();
  readonly stock = new StockLevels(this.index.parts);
  /** Every change up to this revision is in the index or in the backlog. It is -1 until the index is loaded. */
  revision = -1;
  /** Roughly what a start would have to do besides loading the stored blocks, in parts to index. */
  unstored = 0;
  /** Whether the index has been asked for, and is not loaded yet. */
  isLoading = false;
  /** Ids by their block. */
  readonly #backlog = new Map<number, Set<number>>();
  readonly #inTurn = oneAtATime();
  #working: Promise<void> | undefined;

  constructor(db: Database) {
    this.#db = db;
  }

  get isLoaded(): boolean {
    return this.revision >= 0;
  }

  /** Takes in the changes up to the revision, but leaves them in the backlog if that would take long. */
  reach(target: number): Promise<void> {
    this.isLoading = !this.isLoaded;
    return this.#inTurn(async () => {
      if (this.revision >= target) return;
      const db = this.#db;
      if (this.isLoaded) await this.#takeIn(await changesAfter(db, this.revision));
      else await loadIndex(db, this.index);
      this.index.followNaming({ merges: await readMerges(db), otherNames: await readOtherNames(db) });
      this.revision = target;
      this.isLoading = false;
      // The job that follows the catalogue tries again, and reports the failure.
      this.finish().catch(() => undefined);
    });
  }

  async #takeIn(changes: number[][]): Promise<void> {
    const ids = changes.flat();
    if (isShort(ids)) return this.#update(ids);
    await this.#update(latestEdits(changes));
    for (const id of ids)
      this.#backlog.set(blockOf(id), (this.#backlog.get(blockOf(id)) ?? new Set<number>()).add(id));
  }

  async #update(ids: number[]): Promise<void> {
    const byBlock = new Map<number, number[]>();
    for (const id of ids.toSorted((a, b) => a - b)) file(byBlock, blockOf(id), id);
    for (const [number, some] of byBlock) {
      const block = this.index.parts.blocks[number] ?? emptyBlock(number);
      const indexed = await updateBlock(this.#db, block, some);
      this.index.install(block);
      this.unstored += indexed + Math.ceil(some.length / PRICES_A_PART);
    }
  }

  async #step(): Promise<void> {
    const [[number, waiting] = [0, new Set<number>()]] = this.#backlog;
    const ids = [...waiting].slice(0, STEP);
    await this.#update(ids);
    for (const id of ids) waiting.delete(id);
    // The block goes to the end of the queue, so that one which keeps changing does not hold up the others.
    this.#backlog.delete(number);
    if (waiting.size > 0) this.#backlog.set(number, waiting);
  }

  async #workOff(): Promise<void> {
    while (this.#backlog.size > 0) {
      await setImmediate();
      await this.#inTurn(() => this.#step());
    }
  }

  /** Waits until the backlog is empty. */
  async finish(): Promise<void> {
    while (this.#backlog.size > 0) {
      this.#working ??= this.#workOff().finally(() => {
        this.#working = undefined;
      });
      await this.#working;
    }
  }
}
