import type { Field, TaxBasis } from '@motorcycle-parts/shared/office/imports/import-fields';
import type { ImportRow } from '@motorcycle-parts/shared/office/imports/import-schemas';
import type { Chosen } from '../columns/chosen.ts';
import type { Column, Row, Table } from '../columns/table.ts';
import { type Cell, isBlank } from '../files/sheet.ts';
import { cellLine, withoutDecimals } from '../values/text.ts';

export type Warning = ImportRow['problems'][number];

/** A row that is for sale, with what its format knows beyond the chosen columns. */
export interface Item extends Row {
  /** The source's own name for the item, which outlasts a change of its title. */
  source?: string;
  family?: string;
  option?: string;
  brand?: string;
  unpublished?: boolean;
  /** What a new part starts with, where the row has no count of its own but the file still knows. */
  opening?: { stock: number; why: string };
  /** The part as our own export wrote it. */
  stamp?: string;
  warnings?: Warning[];
}

/** How one table is read. */
export interface Format {
  label: string;
  /** Each field's column. Without these the columns are guessed. */
  columns?: Partial<Record<Field, Column>>;
  /** What the owner should know about how a field's column was found. */
  doubts?: Partial<Record<Field, string>>;
  /** Columns that fill no field, but help to read the rows. */
  extras?: Partial<Record<string, Column>>;
  /** For price columns whose names may be in any language. */
  taxBases?: Map<Column, TaxBasis>;
  /** Our own export: nothing in it is HTML, a list or spreadsheet damage until proven so. */
  verbatim?: boolean;
  /** Counts parts that the shop has. Its names only help to find them. */
  onlyStock?: boolean;
  /** May add notes to the table about the rows that it leaves out. */
  items(reading: Reading): Item[];
}

export interface Reading {
  table: Table;
  format: Format;
  chosen: Chosen;
  /** The format's further columns, without those that the owner has turned down. */
  extras: Partial<Record<string, Column>>;
  /** The fields for which the owner has chosen a column, or none. */
  answered: Set<Field>;
  /** Has only bikes or other numbers: it adds to parts, and never makes or renames one. */
  onlyLists: boolean;
}

export function textAt({ cells }: Row, column: Column | undefined): string {
  return column ? cellLine(cells[column.index]) : '';
}

/** A switch, a keyword or an id, in the one spelling in which it is compared. */
export function wordAt(row: Row, column: Column | undefined): string {
  return withoutDecimals(textAt(row, column)).toLowerCase();
}

/** A copy of a row whose cells can be read and replaced by field. */
export class Draft {
  readonly cells: Cell[];
  readonly #chosen: Chosen;

  constructor(row: Row, chosen: Chosen) {
    this.cells = [...row.cells];
    this.#chosen = chosen;
  }

  get(field: Field): string {
    return textAt({ number: 0, cells: this.cells }, this.#chosen.get(field)?.[0]);
  }

  change(field: Field, change: (cell: Cell, index: number) => Cell): void {
    const index = this.#chosen.get(field)?.[0]?.index;
    if (index === undefined) return;
    const cell = change(this.cells[index], index);
    if (cell !== this.cells[index]) this.cells[index] = cell;
  }

  set(field: Field, text: string): void {
    if (text) this.change(field, () => text);
  }

  inherit(parent: Row, fields: Field[]): void {
    for (const field of fields)
      this.change(field, (cell, index) => (isBlank(cell) ? parent.cells[index] : cell));
  }
}

/** Several extras of one kind, such as `option1` and `option2`. */
export function extrasLike({ extras }: Reading, kind: string): Column[] {
  return Object.entries(extras).flatMap(([role, column]) => (role.startsWith(kind) && column) || []);
}

export function numbered(kind: string, columns: Column[]): Record<string, Column> {
  return Object.fromEntries(columns.map((column, index) => [`${kind}${index}`, column]));
}
