import type { DiagramList } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-list';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { Unreadable } from '../imports/files/unreadable.ts';
import { cellLine, quoted, tidyLine } from '../imports/values/text.ts';
import { type Columns, cellsOf, isHeader, type Rows, tableOf } from './column-names.ts';
import { guessColumns } from './guess-columns.ts';
import { looksLikeReference, readRow, referenceIn } from './read-row.ts';
import { isSpaced, splitSpaced } from './spaced-lines.ts';

const IN_ORDER: Columns = { ref: 0, number: 1, name: 2, quantity: 3, remark: 4 };
const SHOWN_NOTES = 20;
/** Leaves room for titles, repeated headers and page numbers. */
const MOST_LINES = 2 * LIMITS.diagramRows;

const NO_ROWS =
  'No row has a reference, such as 1 or 12a, followed by a part number or a name. Put each part on a line of its own, with its reference first or in a column named "Reference".';

const NO_QUANTITIES = 'No column of quantities was found, so each is 1.';

function refuseAbove(most: number, rows: unknown[]): void {
  if (rows.length > most) throw new Unreadable(`A diagram can have at most ${LIMITS.diagramRows} rows.`);
}

/** Without a header, a title is whatever stands above the first row. It may start with a code such as E-7. */
function belowTitle(rows: Rows, columns: Columns): Rows {
  const first = rows.findIndex(({ cells }) => {
    const cell = cellsOf(columns, cells);
    const isRow = cell('number') || cell('quantity') || (cell('name') && !/^[a-z]-?\d/i.test(cell('ref')));
    return isRow && looksLikeReference(cell('ref'));
  });
  return first < 0 ? [] : rows.slice(first);
}

function readRows(body: Rows, columns: Columns, notes: string[]): DiagramList {
  const rows: DiagramList['rows'] = [];
  let ref = '';
  for (const { row, cells } of body) {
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
      if (read.note) notes.push(`Row ${row}: ${read.note}`);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      notes.push(`Row ${row} is left out. ${error.message}`);
    }
  }
  if (rows.length === 0) throw new Unreadable(notes[0] ?? NO_ROWS);
  refuseAbove(LIMITS.diagramRows, rows);
  const more = notes.length > SHOWN_NOTES ? [`There are ${notes.length - SHOWN_NOTES} more such rows.`] : [];
  return { rows, notes: [...notes.slice(0, SHOWN_NOTES), ...more] };
}

function readLines(lines: { row: number; text: string }[]): DiagramList {
  const { rows, notes } = splitSpaced(lines);
  const body = rows.filter(({ cells }) => cells.length > 1 || !isHeader(cells.join(' ').split(/ +/)));
  return readRows(belowTitle(body, IN_ORDER), IN_ORDER, notes);
}

/** Reads one diagram's list from the rows of a file. */
export function readDiagramList(rows: Rows): DiagramList {
  refuseAbove(MOST_LINES, rows);
  const table = tableOf(rows);
  // The reader of sheets has cut a line of spaced columns at the commas in its name.
  const lines = rows.map(({ row, cells }) => ({ row, text: cells.join(', ') }));
  if (!table && isSpaced(lines.map(({ text }) => text))) return readLines(lines);
  const columns = table ? { ref: guessColumns(table.body).ref, ...table.columns } : guessColumns(rows);
  if (columns.ref === undefined) throw new Unreadable(NO_ROWS);
  const pictures = table?.body.flatMap(({ cells }) => cellsOf(columns, cells)('picture') || []);
  if (columns.diagram !== undefined && new Set(pictures).size > 1)
    throw new Unreadable(
      'This sheet has several diagrams. Use "Import diagrams", above the list of diagrams.',
    );
  const { rows: read, notes } = readRows(table?.body ?? belowTitle(rows, columns), columns, []);
  return { rows: read, notes: columns.quantity === undefined ? [NO_QUANTITIES, ...notes] : notes };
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
  const { readText } = await import('../imports/files/read-text.ts');
  const { rows } = readText(declared + text);
  return readDiagramList(
    rows
      .map((cells = [], index) => ({ row: index + (declared ? 0 : 1), cells: cells.map(cellLine) }))
      .filter(({ cells }) => cells.some(Boolean)),
  );
}
