import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { Unreadable } from '../imports/files/unreadable.ts';
import { type Cells, cellsOf, type Field, type Table, tableOf } from './column-names.ts';
import { NO_NUMBERS, NO_QUANTITIES, type Rows, unusedColumnNotes } from './table-rows.ts';

export interface SheetRow {
  row: number;
  cell: Cells;
}

/** The rows of a sheet that share a name and a picture. */
export interface SheetDiagram {
  name: string;
  picture: string;
  rows: SheetRow[];
}

const NEEDED: [Field, string][] = [
  ['diagram', 'Diagram'],
  ['picture', 'Picture'],
  ['ref', 'Reference'],
];

function checkedTable(rows: Rows): Table {
  const table = tableOf(rows);
  if (!table)
    throw new Unreadable(
      'The sheet needs a row of column names, such as Diagram, Picture, Reference, Part number and Name. The template has them all.',
    );
  const missing = NEEDED.find(([field]) => table.columns[field] === undefined);
  if (missing) throw new Unreadable(`The sheet has no column named "${missing[1]}".`);
  if (table.body.length === 0) throw new Unreadable('The sheet has column names, but no rows below them.');
  if (table.body.length > LIMITS.importedDiagramRows)
    throw new Unreadable(
      `The sheet has more than ${formatCount(LIMITS.importedDiagramRows)} rows. Split it.`,
    );
  return table;
}

/** A blank name means the diagram above, and a blank picture the last one under that name. */
export function sheetDiagrams(rows: Rows): {
  diagrams: SheetDiagram[];
  headingOf: Cells;
  notes: string[];
} {
  const { header, columns, body } = checkedTable(rows);
  const diagrams = new Map<string, SheetDiagram>();
  const pictures = new Map<string, string>();
  let name = '';
  for (const { row, cells } of body) {
    const cell = cellsOf(columns, cells);
    name = cell('diagram') || name;
    const picture = cell('picture') || (pictures.get(fold(name)) ?? '');
    pictures.set(fold(name), picture);
    const key = `${fold(name)}\n${picture.toLowerCase()}`;
    const diagram = diagrams.get(key) ?? { name, picture, rows: [] };
    diagrams.set(key, diagram);
    diagram.rows.push({ row, cell });
  }
  if (diagrams.size > LIMITS.importedDiagrams)
    throw new Unreadable(`The sheet has more than ${LIMITS.importedDiagrams} diagrams. Split it.`);
  const notes = [
    ...unusedColumnNotes(header, body, Object.values(columns)),
    ...(columns.number === undefined ? [NO_NUMBERS] : []),
    ...(columns.quantity === undefined ? [NO_QUANTITIES] : []),
  ];
  return { diagrams: [...diagrams.values()], headingOf: cellsOf(columns, header), notes };
}

/** Reads each row, and names the one that cannot be read. */
export function eachRow<Result>(rows: SheetRow[], read: (cell: Cells, row: number) => Result[]): Result[] {
  return rows.flatMap(({ row, cell }) => {
    try {
      return read(cell, row);
    } catch (error) {
      throw error instanceof Unreadable ? new Unreadable(`Row ${row}: ${error.message}`) : error;
    }
  });
}
