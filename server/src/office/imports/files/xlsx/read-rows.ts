import { type CellObject, type Range, utils } from '@e965/xlsx';
import { IMPORT_LIMITS } from '@motorcycle-parts/shared/office/imports/import-limits';
import { rowPacker } from '../packed-rows.ts';
import type { Cell, Row } from '../sheet.ts';
import { tooManyColumns } from '../unreadable.ts';
import { cellOf, fillMerged } from '../workbook-cells.ts';
import { decoded, element, PREFIX, piecesOf, textIn } from './xml.ts';
import type { ZipEntry } from './zip-entries.ts';

/** What a sheet's cells refer to. */
export interface Book {
  texts: string[];
  /** The number format of each style. */
  formats: (string | undefined)[];
  firstDay: number;
}

const SHARED_TEXT = new RegExp(element('(?:si|sstItem)'), 'g');
const CELL_ROW_OR_MERGE = `${element('c')}|<${PREFIX}row((?:\\s[^>]*)?)/?>|<${PREFIX}mergeCell ref=["']([A-Z\\d:]+)`;
const VALUE = new RegExp(element('v'));
const FORMULA = new RegExp(`<${PREFIX}f(?:>[^<]|\\s)`);
const PLACE = /\sr\s*=\s*["']([A-Z]*)(\d*)/;
const TYPE = /\st\s*=\s*["'](\w+)/;
const STYLE = /\ss\s*=\s*["'](\d+)/;
const DAY_ZERO = '1899-12-30';
const KEPT_NUMBERS = 100_000;

export async function readSharedTexts(entry: ZipEntry): Promise<string[]> {
  const texts: string[] = [];
  for await (const piece of piecesOf(entry, 'si'))
    for (const [, , inside = ''] of piece.matchAll(SHARED_TEXT)) texts.push(textIn(inside));
  return texts;
}

/** Strict workbooks write a date or a time as text, and others as a number of days. */
function daysOf(iso: string): number {
  const dated = /^\d\d:/.test(iso) ? `${DAY_ZERO}T${iso}` : iso;
  return (Date.parse(/T[\d:.]+$/.test(dated) ? `${dated}Z` : dated) - Date.parse(DAY_ZERO)) / 86_400_000;
}

function cellReader({ texts, formats, firstDay }: Book): (attributes: string, inside: string) => Cell {
  // Showing a number in its format is slow, and rows that repeat a price must get the same cell to count as repeats.
  const numbers = new Map<string, Cell>();
  function numberCell(value: number, style: string | undefined): Cell {
    const format = formats[Number(style)];
    if (format === undefined || format === 'General') return value;
    const key = `${style} ${value}`;
    const cell = numbers.get(key) ?? cellOf({ t: 'n', v: value, z: format }, firstDay);
    if (numbers.size < KEPT_NUMBERS) numbers.set(key, cell);
    return cell;
  }

  return (attributes, inside) => {
    const type = TYPE.exec(attributes)?.[1] ?? 'n';
    if (type === 'inlineStr') return textIn(inside);
    const value = VALUE.exec(inside)?.[2];
    if (type === 'str') return decoded(value ?? '');
    if (type === 'b') return String(/^(1|true|TRUE)$/.test(value ?? ''));
    if (type === 'e' || !value) {
      const valueless: CellObject = { t: type === 'e' ? type : 'z', f: FORMULA.exec(inside)?.[0] };
      return cellOf(valueless, firstDay);
    }
    if (type === 'n') return numberCell(Number.parseFloat(value), STYLE.exec(attributes)?.[1]);
    if (type === 'd') return numberCell(daysOf(value) - firstDay, STYLE.exec(attributes)?.[1]);
    const text = type === 's' ? texts[Number.parseInt(value, 10)] : decoded(value);
    if (text === undefined) throw new Error('A cell names a text that the workbook does not have');
    return text;
  };
}

export async function readRows(entry: ZipEntry, book: Book): Promise<Row[]> {
  const cellIn = cellReader(book);
  const tokens = new RegExp(CELL_ROW_OR_MERGE, 'g');
  const pack = rowPacker();
  const rows: Row[] = [];
  const merges: Range[] = [];
  let [number, column] = [0, -1];
  let cells: Cell[] = [];

  function goToRow(next: number): void {
    if (cells.length > 0 && number > 0) rows[number - 1] = pack(number, cells);
    [number, column] = [next, -1];
    cells = [...(rows[next - 1]?.cells ?? [])];
  }

  function addCell(attributes: string, inside: string | undefined): void {
    const place = PLACE.exec(attributes);
    if (place?.[2] && Number(place[2]) !== number) goToRow(Number(place[2]));
    column = place?.[1] ? utils.decode_col(place[1]) : column + 1;
    const cell = cellIn(attributes, inside ?? '');
    if (cell === undefined) return;
    if (column >= IMPORT_LIMITS.columns) throw tooManyColumns();
    cells[column] = cell;
  }

  for await (const piece of piecesOf(entry, 'row')) {
    for (let token = tokens.exec(piece); token; token = tokens.exec(piece)) {
      const { 1: attributes = '', 2: inside, 3: row, 4: merge } = token;
      if (merge) merges.push(utils.decode_range(merge));
      else if (row === undefined) addCell(attributes, inside);
      else goToRow(Number(PLACE.exec(row)?.[2] || number + 1));
    }
  }
  goToRow(0);
  fillMerged(rows, merges, pack);
  return Object.values(rows);
}
