import type { Years } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { PartImage } from '@motorcycle-parts/shared/catalogue/images/image-schemas';
import type { Field } from '@motorcycle-parts/shared/office/imports/import-fields';
import type { ImportRow } from '@motorcycle-parts/shared/office/imports/import-schemas';
import type { PartFields } from '../../../catalogue/parts/read-parts.ts';
import type { Row } from '../columns/table.ts';
import type { Cell } from '../files/sheet.ts';
import type { Item, Reading } from '../formats/format.ts';
import type { Offer } from '../values/offers.ts';

/** These are held as text, so that they are compared and stamped like any other cell. */
type AsText = 'categoryPath' | 'images' | 'alts' | 'supersededBy' | 'breaks' | 'supplies';

/** A sale as its three cells. The price is null, and a date empty, where there is none. */
interface SaleCells {
  sale: number | null;
  saleFrom: string;
  saleUntil: string;
}

/** What a row says about its part. A blank cell says nothing, except that a blank sale is none. */
export type Values = Partial<
  Omit<PartFields, AsText | 'sale'> & Record<AsText, string> & SaleCells & { stock: number }
>;

export const SALE_KEYS = ['sale', 'saleFrom', 'saleUntil'] as const satisfies (keyof Values)[];

export function fieldOf(key: keyof Values): Field {
  return key === 'optionLabel' ? 'option' : key;
}

/** A row that says all that an earlier one does, but names another bike. Whatever befalls that entry holds for it too. */
export interface Repeat {
  row: Row;
  of: Entry;
  /** The bike, in two halves that many rows share. */
  model: Omit<Fitment, keyof Years>;
  years: Years;
  /** Set by the plan, if the part is not listed for the bike yet. */
  isNew: boolean;
}

/** One row of the file, read and checked. */
export class Entry {
  readonly reading: Reading;
  readonly item: Item;
  readonly values: Values = {};
  /** The SKU and name as the file has them, kept for the preview even where they cannot be used. */
  sku = '';
  name = '';
  fitment: Fitment[] | undefined;
  repeats: Repeat[] | undefined;
  numbers: string[] | undefined;
  /** What the row says of the part's suppliers. */
  offers: Offer[] | undefined;
  /** Ties each alt text to its picture. Where the row gives only the text, the address is empty. */
  pictures: PartImage[] | undefined;
  /** True if the row's price column holds its sale's price, because a compare-at price is the list price. */
  isCompared = false;
  isSaleDropped = false;
  /** Converts the row's prices again, for another tax class. Unset where they are taken as written. */
  retax: ((taxClass: string) => void) | undefined;
  problems: ImportRow['problems'] | undefined;
  /** The names of the columns for which the row is refused. */
  #faulty: string[] | undefined;

  constructor(reading: Reading, item: Item) {
    this.reading = reading;
    this.item = item;
    if (item.warnings?.length) this.problems = item.warnings;
  }

  get isRefused(): boolean {
    return Boolean(this.#faulty?.length);
  }

  cell(field: Field): Cell {
    const column = this.reading.chosen.get(field)?.[0];
    return column && this.item.cells[column.index];
  }

  /** True where the owner has said that the file gives no such value. */
  isDeclined(field: Field): boolean {
    return this.reading.answered.has(field) && !this.reading.chosen.has(field);
  }

  #columnName(field: Field | null): string {
    return (field && this.reading.chosen.get(field)?.[0]?.name) ?? '';
  }

  warn(field: Field | null, message: string, column: string = this.#columnName(field)): void {
    // Unlike `push`, this leaves no spare room in the list, which counts with half a million rows.
    this.problems = (this.problems ?? []).concat({ column, message });
  }

  refuse(field: Field | null, message: string): void {
    this.warn(field, message);
    this.#faulty = [...(this.#faulty ?? []), this.#columnName(field)];
  }

  /** Leaves the part's sale as it is. The row's price is then the one that the old shop charges. */
  dropSale(): void {
    const { values } = this;
    if (this.isCompared && values.sale) values.price = values.sale;
    for (const key of SALE_KEYS) delete values[key];
    this.isCompared = false;
    this.isSaleDropped = true;
  }

  /** Forgets what was wrong in columns that turn out not to be needed for this row. */
  excuse(columns: string[]): void {
    this.problems &&= this.problems.filter(({ column }) => !columns.includes(column));
    this.#faulty &&= this.#faulty.filter((column) => !columns.includes(column));
  }
}

export function bikeOf({ model, years }: Repeat): Fitment {
  return {
    make: model.make,
    model: model.model,
    yearFrom: years.yearFrom,
    yearTo: years.yearTo,
    note: model.note,
  };
}

export function isEntry(line: Entry | Repeat): line is Entry {
  return line instanceof Entry;
}

/** How many of the file's rows these entries stand for. */
export function rowCount(entries: Iterable<Entry>): number {
  let count = 0;
  for (const { repeats } of entries) count += 1 + (repeats?.length ?? 0);
  return count;
}

/** The entries with the same key speak of one part. */
export function partKeyOf({ values, item, reading }: Entry): string {
  if (item.source && (reading.format.verbatim || !values.sku)) return `source ${item.source}`;
  return values.sku ? `sku ${values.sku}` : `name ${values.name}`;
}
