import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import type { PartRow } from '../parts/part-tables.ts';
import type { PriceTerms } from '../prices/price-tables.ts';
import { ModelIndex, type Naming } from './bikes/model-index.ts';
import { type Wording, wordingOf } from './part-wording.ts';
import { pieced } from './pieced-text.ts';
import { type Cutting, rarestPieces } from './rarest-pieces.ts';
import { type Scores, WordIndex } from './word-index.ts';
import { termsOf } from './words.ts';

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
  /** The search terms of the levels above the last. */
  termsAbove: string[];
}

export interface Entry extends Wording {
  id: number;
  slot: number;
  hidden: boolean;
  universal: boolean;
  hasFitment: boolean;
  brand: Label;
  category: Label;
  shelf: Shelf;
  hasPicture: boolean;
  hasWeight: boolean;
  backorder: boolean;
  taxClass: Label;
  shippingClass: Label;
  /** Set if it has a sale, whether or not that is running. */
  sale: PriceTerms | undefined;
  supersededBy: number | null;
  /** Its SKU and numbers as they were written, if it is superseded. */
  oldNumbers: string[] | undefined;
  nameLength: number;
}

export type Shown = (entry: Entry) => boolean;

/** The parts that a search looks through. */
export interface Scope {
  index: CatalogueIndex;
  shown: Shown;
}

export const WEIGHTS = { name: 8, label: 4, description: 1 };
const SEARCHED_DESCRIPTION = 2000;
const TOLERATED_EMPTY_SLOTS = 1000;
/** Scores come in whole blocks, each the size of two 32-bit numbers. */
const BLOCK = 4;

/**
 * Holds in memory what search, filters and the bike picker need to know of every part, but no stock. A part's
 * slot is its position in `slots` and in every array of scores. A changed part moves to a new slot and leaves the old
 * one empty, so nothing ever has to be removed from the word and model indexes.
 */
export class CatalogueIndex {
  readonly slots: (Entry | undefined)[] = [];
  readonly byId = new Map<number, Entry>();
  readonly universalSlots: number[] = [];
  readonly words = new WordIndex();
  /** Indexes SKUs and part numbers by their runs of letters and of digits: 15410-MFJ is under `15410` and `mfj`. */
  readonly numbers = new WordIndex();
  readonly models = new ModelIndex();
  readonly #labels = new Map<string, Label>();
  readonly #shelves = new Map<string, Shelf>();
  /** The revision and id of the last part that was read from the database. Reading resumes after it. */
  position = { revision: 0, id: 0 };
  /** The index holds every change up to this revision. */
  revision = 0;
  /** Caches the values of `remember`. Any change to a part replaces the map, so none can be stale. */
  derived = new Map<string, unknown>();

  put(part: PartRow, fitment: Fitment[], numbers: string[]): void {
    this.derived = new Map();
    this.position = { revision: part.revision, id: part.id };
    const old = this.byId.get(part.id);
    if (old) this.slots[old.slot] = undefined;
    this.byId.delete(part.id);
    if (part.deleted_at) return;

    const slot = this.slots.length;
    const nameTerms = termsOf(part.name);
    const labelText = `${part.brand} ${part.category} ${part.family} ${part.option_label}`;
    const descriptionText = part.description.slice(0, SEARCHED_DESCRIPTION);
    const wording = wordingOf(part, descriptionText, numbers);
    const { price, sale_price, sale_starts_at, sale_ends_at } = part;
    const entry: Entry = {
      id: part.id,
      slot,
      hidden: Boolean(part.hidden),
      universal: Boolean(part.universal),
      hasFitment: Boolean(part.has_fitment),
      brand: this.#label(part.brand),
      category: this.#label(part.category),
      shelf: this.#shelf(part),
      hasPicture: part.img !== '',
      hasWeight: part.weight !== null,
      backorder: Boolean(part.backorder),
      taxClass: this.#label(part.tax_class),
      shippingClass: this.#label(part.shipping_class),
      sale: sale_price === null ? undefined : { price, sale_price, sale_starts_at, sale_ends_at },
      supersededBy: part.superseded_by,
      oldNumbers: part.superseded_by ? [part.sku, ...numbers] : undefined,
      nameLength: nameTerms.length,
      // The fields are listed one by one, because spreading `wording` makes every entry several times slower to read.
      name: wording.name,
      notes: wording.notes,
      numbers: wording.numbers,
      kind: this.#label(wording.kind).text,
    };
    this.slots.push(entry);
    this.byId.set(part.id, entry);
    if (part.universal) this.universalSlots.push(slot);
    for (const row of fitment) this.models.add(slot, row);

    for (const term of nameTerms) this.words.add(term, slot, WEIGHTS.name);
    for (const term of termsOf(labelText)) this.words.add(term, slot, WEIGHTS.label);
    for (const term of termsOf(descriptionText)) this.words.add(term, slot, WEIGHTS.description);
    for (const term of entry.shelf.termsAbove) this.words.add(term, slot, WEIGHTS.description);
    for (const piece of entry.numbers.split(/[-\n]/)) if (piece) this.numbers.add(piece, slot, 1);
  }

  followNaming(naming: Naming): void {
    this.derived = new Map();
    this.models.follow(naming);
  }

  #label(text: string): Label {
    const label = this.#labels.get(text) ?? { text, key: fold(text), pieced: pieced(text) };
    this.#labels.set(text, label);
    return label;
  }

  #shelf({ category_id: categoryId, category_path }: PartRow): Shelf {
    const key = `${categoryId} ${category_path}`;
    const known = this.#shelves.get(key);
    if (known) return known;
    const path: string[] = JSON.parse(category_path);
    const levels = path.map((name) => this.#label(name));
    const shelf = { categoryId, levels, termsAbove: [...new Set(termsOf(path.slice(0, -1).join(' ')))] };
    this.#shelves.set(key, shelf);
    return shelf;
  }

  get isMostlyEmpty(): boolean {
    return this.slots.length > 2 * this.byId.size + TOLERATED_EMPTY_SLOTS;
  }

  /** Caches a value until a part changes. Nothing is evicted, so keys must never come straight from a request. */
  remember<Value>(key: string, work: () => Value): Value {
    if (!this.derived.has(key)) this.derived.set(key, work());
    return this.derived.get(key) as Value;
  }

  /** The same for a value that is read. Requests that arrive meanwhile share the read, and a failure is not kept. */
  rememberRead<Value>(key: string, read: () => Promise<Value>): Promise<Value> {
    return this.remember(key, () =>
      read().catch((error: unknown) => {
        this.derived.delete(key);
        throw error;
      }),
    );
  }

  noScores(): Scores {
    return new Uint16Array(Math.ceil(this.slots.length / BLOCK) * BLOCK);
  }

  matching(scores: Scores, shown: Shown, most = scores.length): Entry[] {
    const found: Entry[] = [];
    // This scan is much of a search's work, and most scores are 0, so it skips a block of them at a time.
    const pairs = new Uint32Array(scores.buffer);
    for (let pair = 0, end = pairs.length; pair < end; pair += 2) {
      if (((pairs[pair] as number) | (pairs[pair + 1] as number)) === 0) continue;
      for (let slot = pair * 2; slot < pair * 2 + BLOCK; slot++) {
        const entry = scores[slot] ? this.slots[slot] : undefined;
        if (entry && shown(entry) && found.push(entry) === most) return found;
      }
    }
    return found;
  }

  /** Gives the parts that may spell the key. The caller must still check each one's text with `findSpelling`. */
  maySpell(pieces: WordIndex, key: string, cutting: Cutting): Entry[] {
    const found: Entry[] = [];
    for (const slot of pieces.slotsOf(rarestPieces(pieces, key, cutting))) {
      const entry = this.slots[slot];
      if (entry) found.push(entry);
    }
    return found;
  }

  hasMatch(scores: Scores, shown: Shown): boolean {
    return this.matching(scores, shown, 1).length > 0;
  }
}
