import type { Field } from '@motorcycle-parts/shared/imports/import-fields';
import type { ImportRow } from '@motorcycle-parts/shared/imports/import-schemas';
import type { Chosen } from '../columns/guess-columns.ts';
import type { Column, Row, Table } from '../columns/table.ts';
import { type Cell, isBlank } from '../files/sheet.ts';
import { cellLine } from '../values/text.ts';

/** A row that is for sale, with what its format knows beyond the chosen columns. */
export interface Item extends Row {
  /** The source's own name for the item, which outlasts a change of its title. */
  source?: string;
  family?: string;
  option?: string;
  unpublished?: boolean;
  soldOut?: boolean;
  warnings?: ImportRow['problems'];
}

export interface Format {
  label: string;
  recognises(table: Table): boolean;
  /** The keys of each field's column, best first. Without these the columns are guessed. */
  columns?: Partial<Record<Field, string>>;
  /** Our own export: nothing in it is HTML, a list or spreadsheet damage until proven so. */
  verbatim?: boolean;
  /** May add notes to the table about the rows that it leaves out. */
  items(table: Table, chosen: Chosen): Item[];
}

export function textAt({ cells }: Row, column: Column | undefined): string {
  return column ? cellLine(cells[column.index]) : '';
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

/** A family is known by its name, so products that share a title are told apart by their handles. */
export function familyNames(titles: Map<string, string>): Map<string, string> {
  const uses = new Map<string, number>();
  for (const title of titles.values())
    uses.set(title.toLowerCase(), (uses.get(title.toLowerCase()) ?? 0) + 1);
  return new Map(
    [...titles].map(([handle, title]) => [
      handle,
      uses.get(title.toLowerCase()) === 1 ? title : `${title} (${handle})`,
    ]),
  );
}

export function lastCategory(path: string): string {
  return path.split('>').at(-1)?.trim() ?? '';
}
