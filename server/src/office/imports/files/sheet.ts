/** A workbook's number that is shown in a format of its own, such as 0017 or a date. */
interface Formatted {
  value: number;
  text: string;
  isDate: boolean;
}

export type Cell = string | number | Formatted | undefined;

export interface Sheet {
  /** Empty for a text file. */
  name: string;
  /** Row 1 is at index 0. A workbook's empty rows are holes. */
  rows: (Cell[] | undefined)[];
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
