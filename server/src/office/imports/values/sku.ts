import { type Cell, isDate } from '../files/sheet.ts';
import { cellLine } from './text.ts';

const SCIENTIFIC = /^\d([.,]\d+)?E\+\d+$|^\d[.,]\d+E\d\d$/i;
const DAY_AND_MONTH = /^\d\d?-(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)$/;

function numberIn(cell: Cell): number | undefined {
  if (typeof cell === 'object') return cell.value;
  return typeof cell === 'number' ? cell : undefined;
}

/** A SKU or part number, without the wrapping ('0017 or ="0017") that keeps a spreadsheet's hands off it. */
export function codeText(cell: Cell): string {
  const text = cellLine(cell);
  // A workbook that only shows a number as 4.55E+12 still has all of its digits.
  if (typeof cell === 'object' && SCIENTIFIC.test(text)) return String(cell.value);
  return /^="(.*)"$/.exec(text)?.[1] ?? text.replace(/^'(?=\d)/, '');
}

/** Exports write ="0123" or '+31 20, so that a spreadsheet keeps a postcode or a phone or tracking number whole. */
export function unguarded(text: string): string {
  return text.replace(/^="?(.*?)"?$|^'(.*)$/, '$1$2');
}

/** True if a spreadsheet took the stored code for a number, and wrote it without its zeros. */
export function lostZeros(stored: string, written: string): boolean {
  const isNumber = (text: string): boolean => /^\d+(\.\d+)?$/.test(text);
  return (
    isNumber(stored) &&
    isNumber(written) &&
    written.length < stored.length &&
    Number(stored) === Number(written)
  );
}

/** True for a code that a spreadsheet took for a number or a date, so that its characters are lost. */
export function isDamaged(cell: Cell, text: string): boolean {
  if (isDate(cell) || SCIENTIFIC.test(text) || DAY_AND_MONTH.test(text)) return true;
  const value = numberIn(cell) ?? 0;
  // Past 15 digits a spreadsheet stores zeros. So it does for a 4.55E+12 that was opened and saved again.
  return value >= 1e15 || (value >= 1e11 && value % 10 ** (String(value).length - 6) === 0);
}
