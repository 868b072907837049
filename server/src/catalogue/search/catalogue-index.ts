import { LRUCache } from 'lru-cache';
import { ModelIndex, type Naming } from './bikes/model-index.ts';
import { type Block, NO_DETAILS } from './blocks/block.ts';
import type { Ids, PartTest } from './id-lists.ts';
import { IndexedParts } from './indexed-parts.ts';
import { type Cutting, rarestPieces } from './rarest-pieces.ts';
import { type Scores, WordIndex } from './word-index.ts';

/** The parts that a search looks through. */
export interface Scope {
  index: CatalogueIndex;
  shown: PartTest;
}

/** Scores come in whole groups, each the size of two 32-bit numbers. */
const GROUP = 4;
/** The size of the cache, in ids or as much memory. */
const KEPT_SIZE = 6_000_000;
const KEPT_OVERHEAD = 500;

/** Holds in memory what search, filters and the bike picker need to know of every part, but no stock. */
export class CatalogueIndex {
  readonly parts = new IndexedParts();
  readonly words = new WordIndex('words');
  /** Indexes SKUs and part numbers by their runs of letters and of digits: 15410-MFJ is under `15410` and `mfj`. */
  readonly numbers = new WordIndex('numbers');
  readonly models = new ModelIndex(this.parts);
  /** Rises whenever a price may have changed. What is kept and depends on prices must have it in its key. */
  priceChanges = 0;
  #remembered = new Map<string, unknown>();
  readonly #kept = new LRUCache<string, object>({ maxSize: KEPT_SIZE });

  /** Takes in a block that was loaded or updated. */
  install(block: Block): void {
    const { number, details } = block;
    const old = this.parts.details[number] ?? NO_DETAILS;
    this.parts.blocks[number] = block;
    this.priceChanges++;
    if (details === old) return;
    this.parts.install(block);
    this.words.install(number, details);
    this.numbers.install(number, details);
    this.models.install(old, details);
    this.#forget();
  }

  followNaming(naming: Naming): void {
    if (this.models.follow(naming)) this.#forget();
  }

  #forget(): void {
    this.#remembered = new Map();
    this.#kept.clear();
  }

  /**
   * Caches a value until a part changes in more than its prices. Nothing is evicted, so keys must never come straight
   * from a request.
   */
  remember<Value>(key: string, work: () => Value): Value {
    if (!this.#remembered.has(key)) this.#remembered.set(key, work());
    return this.#remembered.get(key) as Value;
  }

  /** The same for a value that is read. Requests that arrive meanwhile share the read, and a failure is not kept. */
  rememberRead<Value>(key: string, read: () => Promise<Value>): Promise<Value> {
    return this.remember(key, () =>
      read().catch((error: unknown) => {
        this.#remembered.delete(key);
        throw error;
      }),
    );
  }

  /** The same for keys that do come from requests. What was used longest ago makes room. */
  keep<Value extends object>(key: string, work: () => Value, sizeOf: (value: Value) => number): Value {
    const kept = this.#kept.get(key);
    if (kept) return kept as Value;
    const value = work();
    this.#kept.set(key, value, { size: sizeOf(value) + key.length + KEPT_OVERHEAD });
    return value;
  }

  /** The parts that pass the test, in the order of their ids. */
  all(test: PartTest): Ids {
    const ids = new Uint32Array(this.parts.size);
    let count = 0;
    for (let id = 0; id < ids.length; id++) if (test(id)) ids[count++] = id;
    return ids.slice(0, count);
  }

  visible(): Ids {
    return this.remember('visible', () => this.all(this.parts.isVisible));
  }

  noScores(): Scores {
    return new Uint16Array(Math.ceil(this.parts.size / GROUP) * GROUP);
  }

  /** The shown parts that have a score, in the order of their ids. */
  matching(scores: Scores, shown: PartTest, most = scores.length): Ids {
    const found: number[] = [];
    // This scan is much of a search's work, and most scores are 0, so it skips a group of them at a time.
    const pairs = new Uint32Array(scores.buffer);
    for (let pair = 0, end = pairs.length; pair < end && found.length < most; pair += 2) {
      if (((pairs[pair] as number) | (pairs[pair + 1] as number)) === 0) continue;
      for (let id = pair * 2; id < pair * 2 + GROUP; id++) if (scores[id] && shown(id)) found.push(id);
    }
    return new Uint32Array(found);
  }

  /** Gives the parts that may spell the key. The caller must still check each one's text with `findSpelling`. */
  maySpell(pieces: WordIndex, key: string, cutting: Cutting): number[] {
    return pieces.idsOf(rarestPieces(pieces, key, cutting));
  }

  hasMatch(scores: Scores, shown: PartTest): boolean {
    return this.matching(scores, shown, 1).length > 0;
  }
}
