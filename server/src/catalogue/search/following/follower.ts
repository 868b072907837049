import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import pLimit from 'p-limit';
import type { Database } from '../../../platform/database/tables.ts';
import { readMerges } from '../../fitment/merged-models.ts';
import { readOtherNames } from '../../fitment/other-names.ts';
import { blockOf, emptyBlock } from '../blocks/block.ts';
import { updateBlock } from '../blocks/update-block.ts';
import { CatalogueIndex } from '../catalogue-index.ts';
import { loadIndex } from './load-index.ts';
import { StockLevels } from './stock-levels.ts';

/** A request waits for changes up to this many. With more, it waits only for small edits. */
const SHORT = { parts: 600, blocks: 8 };
const SMALL_EDIT = 20;
/** The backlog is worked off in steps of this many parts, and a new edit waits for one step at most. */
const STEP = 1000;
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

/** The ids in order, each once, in short lists that each lie in one block. */
function stepsOf(ids: number[]): number[][] {
  const steps: number[][] = [];
  for (const id of new Uint32Array(ids).sort()) {
    const step = steps.at(-1) ?? [];
    const last = step.at(-1);
    if (id === last) continue;
    if (last !== undefined && blockOf(last) === blockOf(id) && step.length < STEP) step.push(id);
    else steps.push([id]);
  }
  return steps;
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
  /** Lists of ids that are still to be read. */
  #backlog: number[][] = [];
  readonly #inTurn = pLimit(1);
  readonly #inRound = pLimit(1);

  constructor(db: Database) {
    this.#db = db;
  }

  get isLoaded(): boolean {
    return this.revision >= 0;
  }

  /** Takes in the changes up to the revision, but leaves them in the backlog if that would take long. */
  reach(target: number): Promise<void> {
    return this.#inTurn(async () => {
      if (this.revision >= target) return;
      const db = this.#db;
      if (this.isLoaded) await this.#takeIn(await changesAfter(db, this.revision));
      else await loadIndex(db, this.index);
      this.index.followNaming({ merges: await readMerges(db), otherNames: await readOtherNames(db) });
      this.revision = target;
      // The job that follows the catalogue tries again, and reports the failure.
      this.finish().catch(() => undefined);
    });
  }

  async #takeIn(changes: number[][]): Promise<void> {
    const ids = changes.flat();
    if (isShort(ids)) return this.#update(ids);
    await this.#update(latestEdits(changes));
    this.#backlog.push(ids);
  }

  async #update(ids: number[]): Promise<void> {
    for (const step of stepsOf(ids)) await this.#updateBlock(step);
  }

  async #updateBlock(ids: number[]): Promise<void> {
    const number = blockOf(ids[0] ?? 0);
    const block = this.index.parts.blocks[number] ?? emptyBlock(number);
    const indexed = await updateBlock(this.#db, block, ids);
    this.index.install(block);
    this.unstored += indexed + Math.ceil(ids.length / PRICES_A_PART);
  }

  /** Works off the backlog, but not what is added to it meanwhile, so it ends even while an import goes on. */
  finish(): Promise<void> {
    return this.#inRound(async () => {
      const lists = this.#backlog.length;
      for (const step of stepsOf(this.#backlog.flat())) {
        await setImmediate();
        await this.#inTurn(() => this.#updateBlock(step));
      }
      this.#backlog = this.#backlog.slice(lists);
    });
  }
}
