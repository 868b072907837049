import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { PartImage } from '@motorcycle-parts/shared/catalogue/images/image-schemas';
import type { Field } from '@motorcycle-parts/shared/office/imports/import-fields';
import type { ImportRow } from '@motorcycle-parts/shared/office/imports/import-schemas';
import type { PartFields } from '../../../catalogue/parts/read-parts.ts';
import type { Cell } from '../files/sheet.ts';
import type { Item, Reading } from '../formats/format.ts';

/** These are held as the text that an export writes, so that they are compared and stamped like any other cell. */
type AsText = 'categoryPath' | 'images' | 'alts' | 'supersededBy';

/** What a row says about its part. A blank cell says nothing. */
export type Values = Partial<
  Omit<PartFields, AsText | 'sale' | 'breaks' | 'taxClass' | 'shippingClass'> &
    Record<AsText, string> & { stock: number }
>;

export function fieldOf(key: keyof Values): Field {
  return key === 'optionLabel' ? 'option' : key;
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
  numbers: string[] | undefined;
  /** Ties each alt text to its picture. Where the row gives only the text, the address is empty. */
  pictures: PartImage[] | undefined;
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
    this.problems ??= [];
    this.problems.push({ column, message });
  }

  refuse(field: Field | null, message: string): void {
    this.warn(field, message);
    this.#faulty = [...(this.#faulty ?? []), this.#columnName(field)];
  }

  /** Forgets what was wrong in columns that turn out not to be needed for this row. */
  excuse(columns: string[]): void {
    this.problems &&= this.problems.filter(({ column }) => !columns.includes(column));
    this.#faulty &&= this.#faulty.filter((column) => !columns.includes(column));
  }
}
