import type { Fitment } from '@motorcycle-parts/shared/fitment/fitment-schemas';
import { fold } from '../database/text.ts';
import { ModelIndex } from '../fitment/model-index.ts';
import type { PartRow } from '../parts/part-tables.ts';
import { type Scores, WordIndex } from './word-index.ts';
import { termsOf } from './words.ts';

/** A brand or category. Spellings that differ in case or accents share a key. */
export interface Label {
  text: string;
  key: string;
}

export interface Entry {
  id: number;
  slot: number;
  hidden: boolean;
  universal: boolean;
  hasFitment: boolean;
  brand: Label;
  category: Label;
  supersededBy: number | null;
  nameLength: number;
}

export type Shown = (entry: Entry) => boolean;

const WEIGHTS = { name: 8, label: 4, description: 1 };
const SEARCHED_DESCRIPTION = 2000;
const TOLERATED_EMPTY_SLOTS = 1000;

/**
 * What search, filters and the bike picker need to know of every part, in memory. It holds no price or stock.
 * A changed part moves to a new slot and leaves the old one empty, so nothing ever has to be unfiled.
 */
export class CatalogueIndex {
  readonly slots: (Entry | undefined)[] = [];
  readonly byId = new Map<number, Entry>();
  readonly universalSlots: number[] = [];
  readonly words = new WordIndex();
  readonly models = new ModelIndex();
  readonly #labels = new Map<string, Label>();
  /** The last part that was read. */
  position = { revision: 0, id: 0 };
  /** Every change up to this revision is in. */
  revision = 0;
  /** Things worked out from the index. Any change replaces the map. */
  derived = new Map<string, unknown>();

  put(part: PartRow, fitment: Fitment[]): void {
    this.derived = new Map();
    this.position = { revision: part.revision, id: part.id };
    const old = this.byId.get(part.id);
    if (old) this.slots[old.slot] = undefined;
    this.byId.delete(part.id);
    if (part.deleted_at) return;

    const slot = this.slots.length;
    const name = termsOf(part.name);
    const entry: Entry = {
      id: part.id,
      slot,
      hidden: Boolean(part.hidden),
      universal: Boolean(part.universal),
      hasFitment: Boolean(part.has_fitment),
      brand: this.#label(part.brand),
      category: this.#label(part.category),
      supersededBy: part.superseded_by,
      nameLength: name.length,
    };
    this.slots.push(entry);
    this.byId.set(part.id, entry);
    if (part.universal) this.universalSlots.push(slot);
    for (const row of fitment) this.models.add(slot, row);

    const labels = termsOf(`${part.brand} ${part.category} ${part.family} ${part.option_label}`);
    const description = termsOf(part.description.slice(0, SEARCHED_DESCRIPTION));
    for (const term of name) this.words.add(term, slot, WEIGHTS.name);
    for (const term of labels) this.words.add(term, slot, WEIGHTS.label);
    for (const term of description) this.words.add(term, slot, WEIGHTS.description);
  }

  #label(text: string): Label {
    const label = this.#labels.get(text) ?? { text, key: fold(text) };
    this.#labels.set(text, label);
    return label;
  }

  get isMostlyEmpty(): boolean {
    return this.slots.length > 2 * this.byId.size + TOLERATED_EMPTY_SLOTS;
  }

  /** Keys must come from a small set, never straight from a request. */
  remember<Value>(key: string, work: () => Value): Value {
    if (!this.derived.has(key)) this.derived.set(key, work());
    return this.derived.get(key) as Value;
  }

  noScores(): Scores {
    return new Uint16Array(this.slots.length);
  }

  matching(scores: Scores, shown: Shown, most = scores.length): Entry[] {
    const found: Entry[] = [];
    for (let slot = 0; slot < scores.length && found.length < most; slot++) {
      if (scores[slot] === 0) continue;
      const entry = this.slots[slot];
      if (entry && shown(entry)) found.push(entry);
    }
    return found;
  }

  hasMatch(scores: Scores, shown: Shown): boolean {
    return this.matching(scores, shown, 1).length > 0;
  }
}
