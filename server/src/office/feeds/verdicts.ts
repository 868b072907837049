import { isDeepStrictEqual } from 'node:util';
import type { FeedSummary } from '@motorcycle-parts/shared/office/feeds/feed-schemas';
import { PROBLEMS, type Problem } from '@motorcycle-parts/shared/site/listings/listing-schemas';
import pLimit, { type LimitFunction } from 'p-limit';
import { latestRevision } from '../../catalogue/parts/revision.ts';
import { inChunks } from '../../platform/database/in-chunks.ts';
import { perDatabase } from '../../platform/database/per-database.ts';
import { readerOf } from '../../platform/database/reader.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { Shop } from '../../platform/shop.ts';
import { CHECKED_COLUMNS, type CheckTerms, checkPart } from '../../site/listings/check-part.ts';
import { readListingTerms } from '../../site/listings/listing-terms.ts';

// Checking a large catalogue takes seconds, so each instance keeps a verdict for every part, and checks again only
// those with a newer revision. A verdict is 0 for a part that is not in the feed, and has a bit for each problem.

const IN_FEED = 1;
const ROWS_A_QUERY = 2000;
const ROWS_A_TURN = 125;

function bitOf(problem: Problem): number {
  return 2 << PROBLEMS.indexOf(problem);
}

/** It takes two queries, because SQLite would answer one by going over all of a revision, which may have every part. */
async function rowsAfter(db: Database, last: { revision: number; id: number }) {
  const next = readerOf(db)
    .selectFrom('parts')
    .select(['id', 'revision', 'hidden', 'deleted_at', ...CHECKED_COLUMNS])
    .orderBy('revision')
    .orderBy('id')
    .limit(ROWS_A_QUERY);
  const rest = await next.where('revision', '=', last.revision).where('id', '>', last.id).execute();
  return rest.length > 0 ? rest : next.where('revision', '>', last.revision).execute();
}

class Verdicts {
  /** The settings that they hold for. */
  readonly terms: CheckTerms;
  /** The last part that was checked, in the order of revision and id. */
  #last = { revision: -1, id: 0 };
  #byId = new Uint16Array();

  constructor(terms: CheckTerms) {
    this.terms = terms;
  }

  get revision(): number {
    return this.#last.revision;
  }

  #set(id: number, problems: Problem[] | undefined): void {
    if (id >= this.#byId.length) {
      const larger = new Uint16Array(Math.ceil(id * 1.25) + 1);
      larger.set(this.#byId);
      this.#byId = larger;
    }
    this.#byId[id] = problems?.reduce((bits, problem) => bits | bitOf(problem), IN_FEED) ?? 0;
  }

  async catchUp(db: Database): Promise<void> {
    for (;;) {
      const rows = await rowsAfter(db, this.#last);
      const last = rows.at(-1);
      if (!last) return;
      for await (const chunk of inChunks(rows, ROWS_A_TURN)) {
        for (const row of chunk)
          this.#set(row.id, row.hidden || row.deleted_at ? undefined : checkPart(row, this.terms).problems);
      }
      this.#last = last;
    }
  }

  problemsOf(id: number): Problem[] {
    return PROBLEMS.filter((problem) => (this.#byId[id] ?? 0) & bitOf(problem));
  }

  /** The ids of the parts that have the problem, or any. Without `among` they are in rising order. */
  refused(problem: Problem | undefined, among?: number[]): Uint32Array {
    const bits = problem ? bitOf(problem) : ~IN_FEED;
    const ids = new Uint32Array((among ?? this.#byId).length);
    let count = 0;
    for (let place = 0; place < ids.length; place++) {
      const id = among?.[place] ?? place;
      if ((this.#byId[id] ?? 0) & bits) ids[count++] = id;
    }
    return ids.subarray(0, count);
  }

  counts(): Omit<FeedSummary, 'address'> {
    const tally = new Uint32Array(2 << PROBLEMS.length);
    for (const verdict of this.#byId) tally[verdict] = (tally[verdict] ?? 0) + 1;
    const having = (bits: number): number =>
      tally.reduce((total, count, verdict) => total + (verdict & bits ? count : 0), 0);
    const problems = Object.fromEntries(PROBLEMS.map((problem) => [problem, having(bitOf(problem))]));
    return {
      parts: having(IN_FEED),
      refused: having(~IN_FEED),
      problems: problems as Record<Problem, number>,
    };
  }
}

const stateOf = perDatabase((): { inTurn: LimitFunction; kept?: Verdicts } => ({
  inTurn: pLimit(1),
}));

/** The verdicts on the parts as they are at this moment. */
export function currentVerdicts(shop: Shop): Promise<Verdicts> {
  const state = stateOf(shop.db);
  return state.inTurn(async () => {
    const { url, quantityLimits, deliveryMethods } = await readListingTerms(shop);
    const terms = { url, quantityLimits, deliveryMethods };
    // Revisions go back only when the database has lost commits, or a backup is restored.
    const latest = await latestRevision(shop.db);
    if (!state.kept || state.kept.revision > latest || !isDeepStrictEqual(state.kept.terms, terms))
      state.kept = new Verdicts(terms);
    await state.kept.catchUp(shop.db);
    return state.kept;
  });
}
