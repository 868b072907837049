import { BLOCK_SIZE, blockOf, offsetIn } from './blocks/block.ts';
import { compareAt, countOf, type Texts, textAt } from './blocks/texts.ts';
import type { CatalogueIndex } from './catalogue-index.ts';
import { type Ids, keep, marksOf, NO_IDS } from './id-lists.ts';
import { pausing } from './pauses.ts';

type Field = 'nameOrder' | 'skuOrder';
type Compare = (one: number, other: number) => number;

/** Every id in the order of a text. */
export interface TextOrder {
  ids: Ids;
  /** Each block's texts, as they were when it was made. */
  madeFrom: Texts[];
  /** Tells it from the earlier orders of its field. */
  serial: number;
}

const STEPS_A_PAUSE = 4096;

const latestOrders = new WeakMap<CatalogueIndex, Map<Field, TextOrder>>();
let serial = 0;

function comparing(texts: Texts[]): Compare {
  return (one, other) => {
    const { all, starts } = texts[blockOf(other)] as Texts;
    const offset = offsetIn(other);
    return (
      compareAt(texts[blockOf(one)] as Texts, offsetIn(one), all, starts[offset], starts[offset + 1]) ||
      one - other
    );
  };
}

/** Each id of `few` finds its place in steps that double, so the other list may be far longer at little cost. */
async function merge(many: Ids, few: Ids, compare: Compare, pause: () => Promise<void>): Promise<Ids> {
  const merged = new Uint32Array(many.length + few.length);
  let taken = 0;
  for (let place = 0; place < few.length; place++) {
    const id = few[place] as number;
    let first = taken;
    let end = taken;
    for (let step = 1; end < many.length && compare(many[end] as number, id) < 0; step *= 2) {
      first = end + 1;
      end = Math.min(end + step, many.length);
    }
    while (first < end) {
      const middle = (first + end) >> 1;
      if (compare(many[middle] as number, id) < 0) first = middle + 1;
      else end = middle;
    }
    for (; taken < first; taken++) merged[taken + place] = many[taken] as number;
    merged[taken + place] = id;
    if (place % STEPS_A_PAUSE === 0) await pause();
  }
  merged.set(many.subarray(taken), taken + few.length);
  return merged;
}

/** The ids of a block whose texts are new or have changed. */
function changedIn(block: number, texts: Texts, old: Texts | undefined): number[] {
  const ids: number[] = [];
  if (texts === old) return ids;
  for (let offset = 0; offset < countOf(texts); offset++) {
    const isSame = old && offset < countOf(old) && textAt(old, offset) === textAt(texts, offset);
    if (!isSame) ids.push(block * BLOCK_SIZE + offset);
  }
  return ids;
}

/** Sorts only the parts whose texts have changed, and merges them with the rest of the old order. */
async function reorder(old: TextOrder | undefined, texts: Texts[]): Promise<TextOrder> {
  if (old && texts.every((each, block) => each === old.madeFrom[block])) return old;
  const [compare, pause] = [comparing(texts), pausing()];
  const runs: Ids[] = [];
  for (const [block, each] of texts.entries()) {
    const ids = changedIn(block, each, old?.madeFrom[block]);
    if (ids.length > 0) runs.push(new Uint32Array(ids.sort(compare)));
    await pause();
  }
  while (runs.length > 1)
    runs.push(await merge(runs.shift() ?? NO_IDS, runs.shift() ?? NO_IDS, compare, pause));
  const [changed = NO_IDS] = runs;
  const isChanged = marksOf(changed, texts.length * BLOCK_SIZE);
  const unchanged = keep(old?.ids ?? NO_IDS, (id) => isChanged[id] === 0);
  return {
    ids: await merge(unchanged, changed, compare, pause),
    madeFrom: texts,
    serial: ++serial,
  };
}

export function textOrder(index: CatalogueIndex, field: Field): Promise<TextOrder> {
  const latest = latestOrders.get(index) ?? new Map<Field, TextOrder>();
  latestOrders.set(index, latest);
  return index.rememberRead(field, async () => {
    const texts = index.parts.details.map((details) => details.texts[field]);
    const order = await reorder(latest.get(field), texts);
    latest.set(field, order);
    return order;
  });
}
