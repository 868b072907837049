import type { DiagramList } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-list';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { withSafeDittos } from '../imports/files/dittos.ts';
import { columnLetter } from '../imports/files/sheet.ts';
import { Unreadable } from '../imports/files/unreadable.ts';
import { quoted, tidyLine } from '../imports/values/text.ts';
import { listRows } from '../list-imports/list-rows.ts';
import { type Columns, cellsOf, type Table, tableOf } from './column-names.ts';
import { guessColumns } from './guess-columns.ts';
import { looksLikeNumber, looksLikeQuantity, looksLikeReference } from './looks.ts';
import { readRow, referenceIn } from './read-row.ts';
import { type DoubtedRows, isSpaced, splitSpaced } from './spaced-lines.ts';
import { NO_NUMBERS, NO_QUANTITIES, plainRows, type Rows, unusedColumnNotes } from './table-rows.ts';

const IN_ORDER: Columns = { ref: 0, number: 1, name: 2, quantity: 3, remark: 4 };
const SHOWN_NOTES = 20;
/** Leaves room for titles, repeated headers and page numbers. */
const MOST_LINES = 2 * LIMITS.diagramRows;

const NO_ROWS =
  'No row has a reference, such as 1 or 12a, followed by a part number or a name. Put each part on a line of its own, with its reference first or in a column named "Reference".';

function refuseAbove(most: number, rows: unknown[]): void {
  if (rows.length > most) throw new Unreadable(`A diagram can have at most ${LIMITS.diagramRows} rows.`);
}

/** Without a header, a title is whatever stands above the first row. It may start with a code such as E-7. */
function belowTitle(rows: DoubtedRows, columns: Columns): DoubtedRows {
  const first = rows.findIndex(({ cells }) => {
    const cell = cellsOf(columns, cells);
    if (looksLikeNumber(cell('number')) && (cell('ref') || cell('quantity'))) return true;
    const isRow = cell('number') || cell('quantity') || (cell('name') && !/^[a-z]-?\d/i.test(cell('ref')));
    return isRow && looksLikeReference(cell('ref'));
  });
  return first < 0 ? [] : rows.slice(first);
}

function columnNotes({ header, columns, body }: Table): string[] {
  const { ref, number, name, quantity, remark } = columns;
  const isEmpty = (column = -1): boolean => !body.some(({ cells }) => cells[column]);
  return [
    ...unusedColumnNotes(header, body, [ref, number, name, quantity, remark]),
    ...(isEmpty(number) ? [NO_NUMBERS] : []),
    ...(isEmpty(quantity) ? [NO_QUANTITIES] : []),
  ];
}

function readRows(body: DoubtedRows, columns: Columns, header: string[] = []): DiagramList {
  const notes: string[] = [];
  const rows: DiagramList['rows'] = [];
  let ref = '';
  for (const { row, cells, doubts = [] } of body) {
    const cell = cellsOf(columns, cells);
    try {
      if (!cell('number') && !cell('name'))
        throw new Unreadable(`${quoted(cells.filter(Boolean).join(' '))} has no part number and no name.`);
      const above = ref;
      // The rows that follow a damaged reference must not fall to the one before it.
      ref = '';
      ref = referenceIn(cell('ref')) || above;
      const read = readRow(cell, ref);
      rows.push(read.row);
      notes.push(...doubts.concat(read.note ?? []).map((note) => `Row ${row}: ${note}`));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      notes.push(`Row ${row} is left out. ${error.message}`);
    }
  }
  if (rows.length === 0) throw new Unreadable(notes[0] ?? NO_ROWS);
  refuseAbove(LIMITS.diagramRows, rows);
  const more = notes.length > SHOWN_NOTES ? [`There are ${notes.length - SHOWN_NOTES} more such rows.`] : [];
  return {
    rows,
    notes: [...columnNotes({ header, columns, body }), ...notes.slice(0, SHOWN_NOTES), ...more],
  };
}

function readLines(lines: { row: number; text: string }[]): DiagramList {
  return readRows(plainRows(belowTitle(splitSpaced(lines), IN_ORDER)), IN_ORDER);
}

function readTable({ header, columns, body }: Table): DiagramList {
  const ref = columns.ref ?? guessColumns(body).ref;
  if (ref === undefined || [columns.number, columns.quantity].includes(ref)) throw new Unreadable(NO_ROWS);
  const pictures = body.flatMap(({ cells }) => cellsOf(columns, cells)('picture') || []);
  if (columns.diagram !== undefined && new Set(pictures).size > 1)
    throw new Unreadable(
      'This sheet has several diagrams. Use "Import diagrams", above the list of diagrams.',
    );
  return readRows(body, { ...columns, ref }, header);
}

function readHeadless(rows: Rows): DiagramList {
  const columns = guessColumns(rows);
  if (columns.ref === undefined) throw new Unreadable(NO_ROWS);
  const body = belowTitle(rows, columns);
  const list = readRows(body, columns);
  const isRival = (text: string, column: number): boolean =>
    looksLikeQuantity(text) && !Object.values(columns).includes(column);
  if (columns.quantity !== undefined && body.every(({ cells }) => cells.some(isRival)))
    list.notes.unshift(
      `Several columns could be the quantities, and column ${columnLetter(columns.quantity)} is taken. To choose another, add a header.`,
    );
  return list;
}

/** Reads one diagram's list from the rows of a file. */
export function readDiagramList(rows: Rows): DiagramList {
  refuseAbove(MOST_LINES, rows);
  const table = tableOf(rows);
  if (table) return readTable(table);
  // The reader of sheets has cut a line of spaced columns at the commas in its name.
  const lines = rows.map(({ row, cells }) => ({ row, text: cells.join(', ') }));
  return isSpaced(lines.map(({ text }) => text)) ? readLines(lines) : readHeadless(plainRows(rows));
}

export async function readPastedList(pasted: string): Promise<DiagramList> {
  const text = pasted.replace(/^\ufeff/, '').replace(/[\u00a0\u2007\u202f]/g, ' ');
  const lines = text.split(/\r\n?|\n/);
  const filled = lines
    .map((line, index) => ({ row: index + 1, text: tidyLine(line) }))
    .filter((line) => line.text);
  refuseAbove(MOST_LINES, filled);
  if (isSpaced(lines)) return readLines(filled);
  // Names are full of commas, so tabs must win where most lines have them.
  const declared = 2 * lines.filter((line) => line.includes('\t')).length >= filled.length ? 'sep=\t\n' : '';
  const { readText, separated } = await import('../imports/files/read-text.ts');
  const { rows } = await readText(separated(declared + withSafeDittos(text)));
  return readDiagramList(listRows(rows).map(({ row, cells }) => ({ row: declared ? row - 1 : row, cells })));
}
