import { withoutInvisibles } from '@motorcycle-parts/shared/platform/text/invisible';

export interface Row {
  /** Counted from 1. */
  row: number;
  /** As it was written. */
  text: string;
  /** Without its bullet and any odd spacing. */
  line: string;
  /** One cell, if the line has no separator. */
  cells: string[];
  /** Tabs come from a spreadsheet. A comma may as well be part of a number or a figure. */
  hasTabs: boolean;
}

const MOST_CELLS = 40;
const BULLET = /^(?:[-–—*+>]\s+|[•·▪◦●■☐✓]\s*|\d{1,3}[.)]\s+)?(?:\[[ x]?\]\s*)?/i;
const FILLED = /[\p{L}\p{N}]/u;

function tidy(text: string): string {
  return withoutInvisibles(text.normalize('NFKC'))
    .replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ')
    .trim();
}

/** A separator between quotes is part of its cell. */
function split(line: string, separator: string): string[] {
  const cell = new RegExp(`(?:^|[${separator}]) *(?:"((?:[^"]|"")*)"|([^${separator}]*))`, 'g');
  return Array.from(` ${line}`.matchAll(cell), ([, quoted, plain]) => quoted ?? plain ?? '');
}

function rowOf(text: string, row: number): Row {
  const line = tidy(text).replace(BULLET, '');
  const hasTabs = text.includes('\t');
  const separator = [';', '|'].find((each) => line.includes(each)) ?? ',';
  const cells = hasTabs ? text.split('\t') : split(line, separator);
  return { row, text: text.trim(), line, hasTabs, cells: cells.slice(0, MOST_CELLS).map(tidy) };
}

/** The first lines that hold a letter or a digit, and how many more there are. */
export function readRows(text: string, most: number): { rows: Row[]; unread: number } {
  const filled = text
    .split(/\r\n|[\n\r]/)
    .map((line, index) => ({ line, row: index + 1 }))
    .filter(({ line }) => FILLED.test(line));
  const rows = filled.slice(0, most).map(({ line, row }) => rowOf(line, row));
  return { rows, unread: filled.length - rows.length };
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter(Boolean);
}
