import { type CellObject, type Range, SSF } from '@e965/xlsx';
import type { Pack } from './packed-rows.ts';
import type { Cell, Row } from './sheet.ts';

function shown(format: string, value: number): string {
  try {
    return SSF.format(format, value);
  } catch {
    // The library lacks some regional formats.
    return String(value);
  }
}

/** Workbooks from old Macs count their dates from 1904, which is this many days after the others start. */
export const DAYS_TO_1904 = 1462;

export function cellOf({ t: type, v: value, z: format, f: formula }: CellObject, firstDay: number): Cell {
  if (type === 'e') return '#VALUE!';
  // A formula that no spreadsheet has calculated has no value, and must not pass for a blank.
  if (type === 'z' || value === undefined) return formula ? '#FORMULA!' : undefined;
  if (typeof value !== 'number') return String(value);
  if (typeof format !== 'string' || format === 'General' || format === '@') return value;
  const isDate = SSF.is_date(format);
  const number = isDate ? value + firstDay : value;
  return { value: number, text: shown(format, number), isDate };
}

/** A cell that is merged down several rows belongs to each of them. The rows are by their index, with holes. */
export function fillMerged(rows: (Row | undefined)[], merges: Range[], pack: Pack): void {
  for (const { s: first, e: last } of merges) {
    const value = rows[first.r]?.cells[first.c];
    if (value === undefined) continue;
    for (const row of rows.slice(first.r + 1, last.r + 1)) {
      if (!row?.cells.length || row.cells[first.c] !== undefined) continue;
      rows[row.number - 1] = pack(row.number, Object.assign([...row.cells], { [first.c]: value }));
    }
  }
}
