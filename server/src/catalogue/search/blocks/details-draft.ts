import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { wordingOf } from '../part-wording.ts';
import { termsOf } from '../words.ts';
import { BLOCK_SIZE, type Details, FLAGS, forEachOf, LISTS, TEXTS } from './block.ts';
import { modelTerm, packYears } from './fitment-terms.ts';
import { mergePostings, offsetOf, posting } from './postings.ts';
import type { FitmentRow, PartDetails, PartRecord } from './read-records.ts';
import { withTexts } from './texts.ts';

export const WEIGHTS = { name: 8, label: 4, description: 1 };
const SEARCHED_DESCRIPTION = 2000;

type Added = Map<string, number[]>;

/** Only the first posting of a part under a term is kept. */
function addOnce(added: Added, term: string, offset: number, detail = 0): void {
  const values = added.get(term);
  if (!values) added.set(term, [posting(offset, detail)]);
  else if (offsetOf(values[values.length - 1] ?? 0) !== offset) values.push(posting(offset, detail));
}

function add(added: Added, term: string, value: number): void {
  if (!added.get(term)?.push(value)) added.set(term, [value]);
}

/** A text with one character for each byte, so that `<` gives the order in which both databases sort. */
function inByteOrder(text: string): string {
  return Buffer.byteLength(text) === text.length ? text : Buffer.from(text).toString('latin1');
}

function flagsOf(part: PartDetails): number {
  return (
    (part.hidden ? FLAGS.hidden : FLAGS.visible) +
    part.universal * FLAGS.universal +
    part.has_fitment * FLAGS.hasFitment +
    part.hasPicture * FLAGS.hasPicture +
    part.hasWeight * FLAGS.hasWeight +
    part.backorder * FLAGS.backorder
  );
}

/** Collects changed parts, which must come in the order of their ids, and merges them into a block's details. */
export class DetailsDraft {
  readonly #old: Details;
  readonly #columns: Omit<Details, 'texts' | 'lists'>;
  readonly #replaced = new Uint8Array(BLOCK_SIZE);
  readonly #texts = forEachOf(TEXTS, () => new Map<number, string>());
  readonly #lists = forEachOf(LISTS, (): Added => new Map());
  /** The terms of the levels above a category, by its path. */
  readonly #termsAbove = new Map<string, string[]>();

  constructor(old: Details) {
    const { texts: _texts, lists: _lists, ...columns } = old;
    this.#old = old;
    this.#columns = structuredClone(columns);
  }

  /** Without a record, or with that of a deleted part, it removes the part. */
  put(offset: number, record: PartRecord | undefined): void {
    this.#replaced[offset] = 1;
    if (!record?.details) {
      for (const column of Object.values(this.#columns)) column[offset] = 0;
      for (const name of TEXTS) this.#texts[name].set(offset, '');
      return;
    }
    const part: PartDetails = JSON.parse(record.details);
    const { digests, flags, minqty, supersededBy } = this.#columns;
    digests[offset] = record.digest;
    flags[offset] = flagsOf(part);
    minqty[offset] = part.minqty;
    supersededBy[offset] = part.superseded_by ?? 0;

    const description = part.description.slice(0, SEARCHED_DESCRIPTION);
    this.#putWords(offset, part, description);
    this.#putWording(offset, part, description, JSON.parse(record.numbers));
    this.#putLabels(offset, part);
    this.#putFitment(offset, JSON.parse(record.fitment));
  }

  #putWords(offset: number, part: PartDetails, description: string): void {
    const { words } = this.#lists;
    const { category_path: path } = part;
    const above = this.#termsAbove.get(path) ?? termsOf(JSON.parse(path).slice(0, -1).join(' '));
    this.#termsAbove.set(path, above);
    const inName = termsOf(part.name);
    const inLabels = termsOf(`${part.brand} ${part.category} ${part.family} ${part.option_label}`);
    this.#columns.nameLengths[offset] = inName.length;
    // The highest weight comes first, since that is the one which is kept.
    for (const term of inName) addOnce(words, term, offset, WEIGHTS.name);
    for (const term of inLabels) addOnce(words, term, offset, WEIGHTS.label);
    for (const term of termsOf(description)) addOnce(words, term, offset, WEIGHTS.description);
    for (const term of above) addOnce(words, term, offset, WEIGHTS.description);
  }

  #putWording(offset: number, part: PartDetails, description: string, numbers: string[]): void {
    const wording = wordingOf(part, description, numbers);
    const texts = this.#texts;
    texts.name.set(offset, wording.name);
    texts.notes.set(offset, wording.notes);
    texts.numbers.set(offset, wording.numbers);
    texts.oldNumbers.set(offset, part.superseded_by ? JSON.stringify([part.sku, ...numbers]) : '');
    texts.nameOrder.set(offset, inByteOrder(fold(part.name)));
    texts.skuOrder.set(offset, inByteOrder(part.sku));
    addOnce(this.#lists.kind, wording.kind, offset);
    for (const piece of wording.numbers.split(/[-\n]/))
      if (piece) addOnce(this.#lists.numbers, piece, offset);
  }

  #putLabels(offset: number, part: PartDetails): void {
    const lists = this.#lists;
    addOnce(lists.brand, part.brand, offset);
    addOnce(lists.category, part.category, offset);
    addOnce(lists.shelf, `[${part.category_id},${part.category_path}]`, offset);
    addOnce(lists.taxClass, part.tax_class, offset);
    addOnce(lists.shippingClass, part.shipping_class, offset);
  }

  #putFitment(offset: number, rows: FitmentRow[]): void {
    for (const [make, model, from, to, note] of rows) {
      const [term, value] = [modelTerm(make, model), posting(offset, packYears(from, to))];
      add(this.#lists.models, term, value);
      if (note) add(this.#lists.fitmentNotes, term + note, value);
    }
  }

  /** `pause` is awaited between the steps. */
  async finish(pause: () => Promise<void>): Promise<Details> {
    const [texts, lists] = [{ ...this.#old.texts }, { ...this.#old.lists }];
    for (const name of TEXTS) {
      texts[name] = withTexts(texts[name], this.#texts[name]);
      await pause();
    }
    for (const name of LISTS) {
      lists[name] = mergePostings(lists[name], this.#replaced, this.#lists[name]);
      await pause();
    }
    return { ...this.#columns, texts, lists };
  }
}
