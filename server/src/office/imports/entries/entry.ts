import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { Field } from '@motorcycle-parts/shared/office/imports/import-fields';
import type { ImportRow } from '@motorcycle-parts/shared/office/imports/import-schemas';
import type { PartFields } from '../../../catalogue/parts/read-parts.ts';
import type { Cell } from '../files/sheet.ts';
import type { Item, Reading } from '../formats/format.ts';

/** What a row says about its part. A blank cell says nothing. */
export type Values = Partial<
  Omit<PartFields, 'supersededBy' | 'images' | 'barcode' | 'weight' | 'cost' | 'categoryPath'> & {
    stock: number;
  }
>;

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
  problems: ImportRow['problems'] | undefined;
  isRefused = false;

  constructor(reading: Reading, item: Item) {
    this.reading = reading;
    this.item = item;
    if (item.warnings?.length) this.problems = item.warnings;
  }

  cell(field: Field): Cell {
    const column = this.reading.chosen.get(field)?.[0];
    return column && this.item.cells[column.index];
  }

  /** True where the owner has said that the file gives no such value. */
  isDeclined(field: Field): boolean {
    return this.reading.answered.has(field) && !this.reading.chosen.has(field);
  }

  warn(field: Field | null, message: string): void {
    const column = (field && this.reading.chosen.get(field)?.[0]?.name) ?? '';
    this.problems ??= [];
    this.problems.push({ column, message });
  }

  refuse(field: Field | null, message: string): void {
    this.warn(field, message);
    this.isRefused = true;
  }
}
