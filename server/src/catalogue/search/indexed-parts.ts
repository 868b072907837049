import {
  BLOCK_SIZE,
  type Block,
  blockOf,
  type Details,
  FLAGS,
  LABELS,
  NO_DETAILS,
  offsetIn,
  type TextName,
} from './blocks/block.ts';
import { countOf, textAt } from './blocks/texts.ts';
import type { PartTest } from './id-lists.ts';
import { LabelColumn, labelOf, shelfOf, withRoomFor } from './labels.ts';

/** What the index knows of each part, by its id. */
export class IndexedParts {
  /** These two are by the block's number. A block is changed first, and its new details count once it is installed. */
  readonly blocks: Block[] = [];
  readonly details: Details[] = [];
  /** Every id is below this. */
  size = 0;
  #flags = new Uint8Array();

  readonly brand = new LabelColumn(labelOf);
  readonly category = new LabelColumn(labelOf);
  readonly shelf = new LabelColumn(shelfOf);
  readonly taxClass = new LabelColumn(labelOf);
  readonly shippingClass = new LabelColumn(labelOf);
  /** See `kindOf`. */
  readonly kind = new LabelColumn((kind) => kind);

  install({ number, details }: Block): void {
    while (this.details.length < number) this.details.push(NO_DETAILS);
    this.details[number] = details;
    this.size = Math.max(this.size, number * BLOCK_SIZE + countOf(details.texts.name));
    this.#flags = withRoomFor(this.#flags, number);
    this.#flags.set(details.flags, number * BLOCK_SIZE);
    for (const name of LABELS) this[name].install(number, details.lists[name]);
  }

  /** Whether the part has any of these `FLAGS`. */
  has(id: number, flags: number): boolean {
    return ((this.#flags[id] ?? 0) & flags) !== 0;
  }

  readonly isVisible: PartTest = (id) => this.has(id, FLAGS.visible);
  readonly isHidden: PartTest = (id) => this.has(id, FLAGS.hidden);
  readonly exists: PartTest = (id) => this.has(id, FLAGS.visible | FLAGS.hidden);

  isForSomeBikes(id: number): boolean {
    return this.has(id, FLAGS.hasFitment) && !this.has(id, FLAGS.universal);
  }

  #detailsOf(id: number): Details {
    return this.details[blockOf(id)] ?? NO_DETAILS;
  }

  text(id: number, name: TextName): string {
    return textAt(this.#detailsOf(id).texts[name], offsetIn(id));
  }

  nameLength(id: number): number {
    return this.#detailsOf(id).nameLengths[offsetIn(id)] as number;
  }

  minqty(id: number): number {
    return this.#detailsOf(id).minqty[offsetIn(id)] as number;
  }

  /** An id, or 0. */
  supersededBy(id: number): number {
    return this.#detailsOf(id).supersededBy[offsetIn(id)] as number;
  }

  listPrice(id: number): number {
    return this.blocks[blockOf(id)]?.prices[offsetIn(id)] ?? 0;
  }

  /** This is the rule of `priceAt`, with the time in milliseconds. A test checks that the two agree. */
  priceAt(id: number, time: number): number {
    const block = this.blocks[blockOf(id)] as Block;
    return (this.isOnSale(id, time) ? block.salePrices : block.prices)[offsetIn(id)] as number;
  }

  isOnSale(id: number, time: number): boolean {
    const block = this.blocks[blockOf(id)] as Block;
    const offset = offsetIn(id);
    const sale = block.salePrices[offset] as number;
    return (
      sale > 0 &&
      sale < (block.prices[offset] as number) &&
      (block.saleStarts[offset] as number) <= time &&
      time < (block.saleEnds[offset] as number)
    );
  }

  hasPlannedSale(id: number, time: number): boolean {
    const { salePrices, saleStarts } = this.blocks[blockOf(id)] as Block;
    return Boolean(salePrices[offsetIn(id)]) && (saleStarts[offsetIn(id)] as number) > time;
  }
}
