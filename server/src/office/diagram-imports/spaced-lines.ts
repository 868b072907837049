import { quoted } from '../imports/values/text.ts';
import type { Rows } from './column-names.ts';
import { looksLikeNumber, looksLikeQuantity, looksLikeReference } from './read-row.ts';

/** BMW and KTM print their numbers in groups, as 11 42 7 673 541 and 590 30 011 000. */
const GROUPED_NUMBER = /^\d{2,3}( \d{1,3}){1,3} \d{3}(?= |$)/;

/** Whether the lines are columns with only spaces between them, as text from a PDF is. */
export function isSpaced(lines: string[]): boolean {
  const startsRow = (gap: RegExp): number =>
    lines.filter((line) => {
      const [, first = '', rest = ''] = /^([^\s,;|]+)(.*)/.exec(line.trim()) ?? [];
      return looksLikeReference(first) && gap.test(rest);
    }).length;
  const spaced = startsRow(/^ +[^\s,;|][^\t]*$/);
  return spaced > startsRow(/^ *[\t,;|]/) && spaced > lines.filter((line) => line.includes('\t')).length;
}

function take(words: string[], isIt: (word: string) => boolean, from = 0): string {
  return isIt(words[from] ?? '') ? (words.splice(from, 1)[0] as string) : '';
}

/** Runs of spaces show where the cells end, but not which are empty, so each is known by its look. */
function fromRuns(cells: string[]): string[] {
  const ref = take(cells, looksLikeReference);
  const number = take(cells, looksLikeNumber) || take(cells, looksLikeNumber, 1);
  const quantity = take(cells, looksLikeQuantity, cells.findIndex(looksLikeQuantity));
  return [ref, number, cells[0] ?? '', quantity, cells.slice(1).join(' ')];
}

/** The quantity follows the number or is the last figure, and what comes after that is the remark. */
function fromWords(line: string): { cells: string[]; isUnsure: boolean } {
  const all = line.split(/ +/);
  const ref = take(all, looksLikeReference);
  const rest = all.join(' ');
  const grouped = GROUPED_NUMBER.exec(rest)?.[0] ?? '';
  const words = rest.slice(grouped.length).trim().split(' ');
  const number = grouped || take(words, looksLikeNumber);
  const last = words.findLastIndex(looksLikeQuantity);
  const isLeading = looksLikeQuantity(words[0] ?? '') && last < words.length - 1;
  const isUnsure =
    words.filter(looksLikeQuantity).length > 1 || (!isLeading && last >= 0 && last < words.length - 1);
  const remark = isLeading || last < 0 ? '' : words.splice(last + 1).join(' ');
  const quantity = take(words, looksLikeQuantity, isLeading ? 0 : last);
  return { cells: [ref, number, words.join(' '), quantity, remark], isUnsure };
}

/** Gives the cells reference, number, name, quantity and remark. A line that is no row stays one cell. */
export function splitSpaced(lines: { row: number; text: string }[]): { rows: Rows; notes: string[] } {
  const notes: string[] = [];
  const rows = lines.map(({ row, text }) => {
    const runs = text.split(/ {2,}/);
    const { cells, isUnsure } =
      runs.length > 2 ? { cells: fromRuns(runs), isUnsure: false } : fromWords(text);
    const [ref, number, , quantity = ''] = cells;
    if (!ref && !number) return { row, cells: [text] };
    if (isUnsure) notes.push(`Row ${row}: ${quoted(quantity)} is taken for its quantity. Check it.`);
    return { row, cells };
  });
  return { rows, notes };
}
