import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { BLOCK_SIZE } from './blocks/block.ts';
import { offsetOf, type Postings, valuesAt } from './blocks/postings.ts';
import { copyOf, countOf, textAt } from './blocks/texts.ts';
import type { Ids, PartTest } from './id-lists.ts';
import { pieced } from './pieced-text.ts';

/** A brand, category or class. Spellings that differ in case or accents share a key. */
export interface Label {
  text: string;
  key: string;
  pieced: string;
}

/** Where parts are filed. Those with the same category, spelt alike, share one. */
export interface Shelf {
  categoryId: number | null;
  /** The names from the top down. */
  levels: Label[];
}

export function labelOf(text: string): Label {
  return { text, key: fold(text), pieced: pieced(text) };
}

export function shelfOf(term: string): Shelf {
  const [categoryId, path]: [number | null, string[]] = JSON.parse(term);
  return { categoryId, levels: path.map(labelOf) };
}

/** The column, or a longer copy of it that has room for the block. */
export function withRoomFor<Column extends Uint8Array | Uint16Array | Uint32Array>(
  column: Column,
  block: number,
): Column {
  const needed = (block + 1) * BLOCK_SIZE;
  if (column.length >= needed) return column;
  // The spare room keeps a start from copying the column again for each block.
  const longer = new (column.constructor as new (length: number) => Column)(needed + (column.length >> 2));
  longer.set(column);
  return longer;
}

/** One value for each part, out of few that parts share. */
export class LabelColumn<Value> {
  readonly #values: Value[] = [];
  readonly #places = new Map<string, number>();
  readonly #valueOf: (term: string) => Value;
  /** By id, the place of the part's value. */
  #column = new Uint32Array();

  constructor(make: (term: string) => Value) {
    this.#valueOf = make;
  }

  install(block: number, postings: Postings): void {
    this.#column = withRoomFor(this.#column, block);
    for (let term = 0; term < countOf(postings.terms); term++) {
      const place = this.#placeOf(textAt(postings.terms, term));
      for (const value of valuesAt(postings, term))
        this.#column[block * BLOCK_SIZE + offsetOf(value)] = place;
    }
  }

  #placeOf(term: string): number {
    const known = this.#places.get(term);
    if (known !== undefined) return known;
    const copy = copyOf(term);
    this.#places.set(copy, this.#values.length);
    return this.#values.push(this.#valueOf(copy)) - 1;
  }

  of(id: number): Value {
    return this.#values[this.#column[id] as number] as Value;
  }

  /** A test of parts by their value, which asks about each value only once. */
  where(test: (value: Value) => boolean): PartTest {
    const [passes, column] = [this.#values.map(test), this.#column];
    return (id) => passes[column[id] as number] as boolean;
  }

  /** A key for sorting parts by their values. */
  rankBy(compare: (one: Value, other: Value) => number): (id: number) => number {
    const sorted = new Map(this.#values.toSorted(compare).map((value, rank) => [value, rank]));
    const [ranks, column] = [this.#values.map((value) => sorted.get(value) ?? 0), this.#column];
    return (id) => ranks[column[id] as number] as number;
  }

  /** For each value, the first of the parts that has it and passes the test. */
  firstWith(ids: Ids, test: PartTest): Map<Value, number> {
    const [isFound, column] = [new Uint8Array(this.#values.length), this.#column];
    const found = new Map<Value, number>();
    for (let place = 0; place < ids.length; place++) {
      const id = ids[place] as number;
      if (isFound[column[id] as number] || !test(id)) continue;
      isFound[column[id] as number] = 1;
      found.set(this.of(id), id);
    }
    return found;
  }

  /** How many of the parts have each value. */
  count(ids: Ids): Map<Value, number> {
    const [counts, column] = [new Uint32Array(this.#values.length), this.#column];
    for (let place = 0; place < ids.length; place++)
      (counts[column[ids[place] as number] as number] as number)++;
    const found = new Map<Value, number>();
    for (let place = 0; place < counts.length; place++)
      if (counts[place]) found.set(this.#values[place] as Value, counts[place] as number);
    return found;
  }
}
