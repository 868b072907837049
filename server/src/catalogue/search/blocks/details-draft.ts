import { scannedForms } from '@motorcycle-parts/shared/catalogue/parts/barcode';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { piecesIn } from '../pieced-text.ts';
import { BLOCK_SIZE, type Details, FLAGS, forEachOf, LISTS, type ListName, TEXTS } from './block.ts';
import { modelTerm, packYears } from './fitment-terms.ts';
import { kindOf, numbersIn, piecedText } from './part-wording.ts';
import { mergePostings, PostingsDraft } from './postings-draft.ts';
import type { FitmentRow, PartDetails, PartRecord } from './read-records.ts';
import { withTexts } from './texts.ts';
import { type Token, Vocabulary } from './vocabulary.ts';
import { detailFor, WEIGHTS } from './weights.ts';

const SEARCHED_DESCRIPTION = 2000;

/** A text with one character for each byte, so that `<` gives the order in which both databases sort. */
function inByteOrder(text: string): string {
  return Buffer.byteLength(text) === text.length ? text : Buffer.from(text).toString('latin1');
}

function flagsOf(part: PartDetails): number {
  return (
    (part.hidden ? FLAGS.hidden : FLAGS.visible) +
    part.universal * FLAGS.universal +
    part.has_fitment * FLAGS.hasFitment +
    (part.img ? FLAGS.hasPicture : 0) +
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
  readonly #lists = forEachOf(LISTS, () => new PostingsDraft());
  readonly #vocabulary = new Vocabulary(this.#lists.words);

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

    this.#putWords(offset, part);
    this.#putNumbers(offset, part, JSON.parse(record.numbers));
    this.#putLabels(offset, part);
    this.#putFitment(offset, JSON.parse(record.fitment));
    this.#texts.nameOrder.set(offset, inByteOrder(fold(part.name)));
    this.#texts.skuOrder.set(offset, inByteOrder(part.sku));
  }

  #add(list: ListName, term: string, offset: number): void {
    const draft = this.#lists[list];
    draft.addOnce(draft.numberOf(term), offset);
  }

  #addWords(text: string, offset: number, weight: number): Token[] {
    const [{ words }, detail] = [this.#lists, detailFor(weight)];
    const tokens = this.#vocabulary.tokensOf(text);
    for (const { terms } of tokens) for (const term of terms) words.addOnce(term, offset, detail);
    return tokens;
  }

  #putWords(offset: number, part: PartDetails): void {
    // The highest weight comes first, since that is the one which is kept.
    const name = this.#addWords(part.name, offset, WEIGHTS.name);
    this.#addWords(`${part.brand} ${part.category}`, offset, WEIGHTS.label);
    const option = this.#addWords(`${part.family} ${part.option_label}`, offset, WEIGHTS.label);
    const description = this.#addWords(
      part.description.slice(0, SEARCHED_DESCRIPTION),
      offset,
      WEIGHTS.description,
    );
    this.#addWords(JSON.parse(part.category_path).slice(0, -1).join(' '), offset, WEIGHTS.description);

    this.#columns.nameLengths[offset] = name.reduce((count, { terms }) => count + terms.length, 0);
    this.#texts.name.set(offset, piecedText(name));
    this.#texts.notes.set(offset, numbersIn(option.concat(description)));
  }

  #putNumbers(offset: number, part: PartDetails, numbers: string[]): void {
    const lines = [part.sku, ...numbers, ...scannedForms(part.barcode)].map((number) => {
      const pieces = piecesIn(number);
      for (const piece of pieces) this.#add('numbers', piece, offset);
      return pieces.join('-');
    });
    this.#texts.numbers.set(offset, lines.join('\n'));
    this.#texts.oldNumbers.set(offset, part.superseded_by ? JSON.stringify([part.sku, ...numbers]) : '');
  }

  #putLabels(offset: number, part: PartDetails): void {
    this.#add('brand', part.brand, offset);
    this.#add('category', part.category, offset);
    this.#add('shelf', `[${part.category_id},${part.category_path}]`, offset);
    this.#add('taxClass', part.tax_class, offset);
    this.#add('shippingClass', part.shipping_class, offset);
    this.#add('kind', kindOf(part.name), offset);
  }

  #putFitment(offset: number, rows: FitmentRow[]): void {
    const { models, fitmentNotes } = this.#lists;
    for (const [make, model, from, to, note] of rows) {
      const [term, years] = [modelTerm(make, model), packYears(from, to)];
      models.add(models.numberOf(term), offset, years);
      if (note) fitmentNotes.add(fitmentNotes.numberOf(term + note), offset, years);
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
      lists[name] = mergePostings(lists[name], this.#replaced, this.#lists[name].finish());
      await pause();
    }
    return { ...this.#columns, texts, lists };
  }
}
