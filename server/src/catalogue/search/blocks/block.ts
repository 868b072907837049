import { NO_POSTINGS, OFFSET_BITS, type Postings } from './postings.ts';
import { type Texts, textsOf } from './texts.ts';

// The index is cut into blocks of consecutive ids. A block holds only typed arrays and a few long strings, so it can be
// stored as it is, and loaded without any work for each part. A part's offset is its position in its block's arrays.

/** Raise it with any change to what a block holds, also to how text is cut into terms. Stored blocks are then rebuilt. */
export const FORMAT = 2;

export const BLOCK_SIZE = 2 ** OFFSET_BITS;

export const blockOf = (id: number): number => id >>> OFFSET_BITS;
export const offsetIn = (id: number): number => id & (BLOCK_SIZE - 1);

export const FLAGS = {
  visible: 1,
  hidden: 2,
  universal: 4,
  hasFitment: 8,
  hasPicture: 16,
  hasWeight: 32,
  backorder: 64,
};

/** What is kept of a part's text, to check the order of words and the spelling of numbers, and to sort by. */
export const TEXTS = [
  // As runs of letters and of digits (see `pieced`): "Bearing 6004/2RS" is `bearing 6004-2-rs`.
  'name',
  // Whatever may be a number in the family, the option and the description, in the same form.
  'notes',
  // The numbers and the barcode, one to a line, in the form `6004-2-rs`. The first line is the SKU, and may be empty.
  'numbers',
  // JSON: the SKU and the numbers as they were written, if the part is superseded.
  'oldNumbers',
  'nameOrder',
  'skuOrder',
] as const;
/** A part has exactly one term in each of these lists. */
export const LABELS = ['brand', 'category', 'shelf', 'taxClass', 'shippingClass', 'kind'] as const;
export const LISTS = ['words', 'numbers', 'models', 'fitmentNotes', ...LABELS] as const;

export type TextName = (typeof TEXTS)[number];
export type ListName = (typeof LISTS)[number];

/** All but the prices. It never changes: an edit gives the block new details. */
export interface Details {
  /** Of all that each part's details were made from, which tells whether a newer revision has changed any of it. */
  digests: Float64Array;
  /** 0 if there is no such part, or it is deleted. */
  flags: Uint8Array;
  /** In terms. */
  nameLengths: Uint16Array;
  minqty: Uint32Array;
  /** An id, or 0. */
  supersededBy: Uint32Array;
  texts: Record<TextName, Texts>;
  lists: Record<ListName, Postings>;
}

export interface Block {
  number: number;
  /** Of each part as it was read, also of a deleted one. */
  revisions: Float64Array;
  prices: Float64Array;
  /** 0 without a sale. */
  salePrices: Float64Array;
  /** In milliseconds, and infinite where the sale is open. */
  saleStarts: Float64Array;
  saleEnds: Float64Array;
  details: Details;
}

export function forEachOf<Name extends string, Value>(
  names: readonly Name[],
  make: (name: Name) => Value,
): Record<Name, Value> {
  return Object.fromEntries(names.map((name) => [name, make(name)])) as Record<Name, Value>;
}

export const NO_DETAILS: Details = {
  digests: new Float64Array(BLOCK_SIZE),
  flags: new Uint8Array(BLOCK_SIZE),
  nameLengths: new Uint16Array(BLOCK_SIZE),
  minqty: new Uint32Array(BLOCK_SIZE),
  supersededBy: new Uint32Array(BLOCK_SIZE),
  texts: forEachOf(TEXTS, () => textsOf([])),
  lists: forEachOf(LISTS, () => NO_POSTINGS),
};

export function emptyBlock(number: number): Block {
  const columns = ['revisions', 'prices', 'salePrices', 'saleStarts', 'saleEnds'] as const;
  return { number, ...forEachOf(columns, () => new Float64Array(BLOCK_SIZE)), details: NO_DETAILS };
}
