/** A workbook's number that is shown in a format of its own, such as 0017 or a date. */
interface Formatted {
  value: number;
  text: string;
  isDate: boolean;
}

export type Cell = string | number | Formatted | undefined;

export interface Row {
  /** The row's number as a spreadsheet shows it, counting from 1. */
  readonly number: number;
  readonly cells: readonly Cell[];
}

export interface Sheet {
  /** Empty for a text file. */
  name: string;
  /** In order. A workbook's empty rows may be missing. */
  rows: Row[];
  /** Set for a text file, where a stray separator moves the cells after it. */
  separator?: string;
  hidden?: boolean;
}

/** Spreadsheets keep 15 digits, and what follows is binary noise. */
export function withoutNoise(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(15));
}

export function rawText(cell: Cell): string {
  if (typeof cell === 'number') return String(withoutNoise(cell));
  return typeof cell === 'object' ? cell.text : (cell ?? '');
}

export function isBlank(cell: Cell): boolean {
  return cell === undefined || (typeof cell === 'string' && cell.trim() === '');
}

export function isDate(cell: Cell): boolean {
  return typeof cell === 'object' && cell.isDate;
}

export function columnLetter(index: number): string {
  return (
    (index >= 26 ? columnLetter(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26))
  );
}
