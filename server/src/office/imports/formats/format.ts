import type { PartImage } from '@motorcycle-parts/shared/catalogue/images/image-schemas';
import type { Field, TaxBasis, WeightUnit } from '@motorcycle-parts/shared/office/imports/import-fields';
import type { ImportRow, Question } from '@motorcycle-parts/shared/office/imports/import-schemas';
import type { Chosen } from '../columns/chosen.ts';
import type { Column, Row, Table } from '../columns/table.ts';
import { type Cell, isBlank } from '../files/sheet.ts';
import type { Mark } from '../values/numbers.ts';
import { cellLine, withoutDecimals } from '../values/text.ts';

export type Warning = ImportRow['problems'][number];

/** A row that is for sale, with what its format knows beyond the chosen columns. */
export interface Item extends Row {
  /** The item's identity in the shop that exported it, such as `woocommerce:12`, which survives a change of title. */
  source?: string;
  family?: string;
  option?: string;
  brand?: string;
  barcode?: string;
  cost?: string;
  /** What comes off the price: an amount that includes tax, or else a percentage. With neither there is no sale. */
  discount?: { amount: number; percent: number };
  /** Set where the pictures are not all in the item's own cells. */
  pictures?: PartImage[];
  /** Where the shop that exported it had the item's page. The variants of a product share theirs. */
  oldPaths?: string[];
  unpublished?: boolean;
  /** The old shop is selling it beyond its stock, whatever the column for that says. */
  isOnBackorder?: boolean;
  /** The stock that a new part starts with if its row has no count, as when the file only says "out of stock". */
  opening?: { stock: number; why: string };
  /** The "As exported" cell of this shop's own export, which records the part's values at that time. */
  stamp?: string;
  warnings?: Warning[];
}

/** How one table is read. */
export interface Format {
  label: string;
  /** Each field's column. Without these the columns are guessed. */
  columns?: Partial<Record<Field, Column>>;
  /** The fields whose columns are guessed as in a plain list, unless `columns` has them. */
  guessed?: Field[];
  /** What the owner should know about how a field's column was found. */
  doubts?: Partial<Record<Field, string>>;
  /** Columns that fill no field, but help to read the rows. */
  extras?: Partial<Record<string, Column>>;
  /** Says which price columns include tax, for formats whose column names may be in any language. */
  taxBases?: Map<Column, TaxBasis>;
  /** True for this shop's own export, whose cells are taken as written: not decoded as HTML or split into lists. */
  verbatim?: boolean;
  /** True if the file only gives stock counts for existing parts. Its names help to find them, and rename none. */
  onlyStock?: boolean;
  /** The decimal mark that such shops write, for a file whose numbers do not show one. */
  usualMark?: Mark;
  /** The unit that such shops weigh in, unless their owners change it. */
  usualWeightUnit?: WeightUnit;
  /** Where the old shop keeps the pictures that the file gives as paths. Unset if a path means one on this site. */
  mediaFolder?: string;
  /** The paths in a cell of categories, the best first. */
  pathsIn?(text: string, field: Field): string[][];
  /** True if a lone category name means one at the top. */
  hasCategoryTree?: boolean;
  /** Where such shops have the page of the last category in this path, as far as its names tell. */
  oldCategoryPath?(path: string[]): string;
  /** May add notes to the table about the rows that it leaves out. */
  items(reading: Reading): Item[];
  /** Set where every row is an item, and is made from its own cells alone. */
  itemOf?(row: Row, reading: Reading): Item;
}

export interface Reading {
  table: Table;
  format: Format;
  chosen: Chosen;
  /** The format's further columns, without those that the owner has turned down. */
  extras: Partial<Record<string, Column>>;
  /** The fields for which the owner has chosen a column, or none. */
  answered: Set<Field>;
  /** True if the table has only bikes or other numbers. It then adds to parts, and never creates or renames one. */
  onlyLists: boolean;
  /** Filled while the rows are read, with what the owner could say to bring in more of them. */
  optionalQuestions: Question[];
}

export function textAt({ cells }: Row, column: Column | undefined): string {
  return column ? cellLine(cells[column.index]) : '';
}

/** Reads a flag, keyword or id in the form in which it is compared: in lower case, and with 1.0 as 1. */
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

/** Gives the extra columns whose role starts with `kind`, such as `option1` and `option2` for `option`. */
export function extrasLike({ extras }: Reading, kind: string): Column[] {
  return Object.entries(extras).flatMap(([role, column]) => (role.startsWith(kind) && column) || []);
}

export function numbered(kind: string, columns: Column[]): Record<string, Column> {
  return Object.fromEntries(columns.map((column, index) => [`${kind}${index}`, column]));
}
