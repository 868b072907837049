import { ALL_SHEETS } from '@motorcycle-parts/shared/office/imports/import-fields';
import { type Cell, isBlank, type Sheet } from '../files/sheet.ts';
import { Unanswered, Unreadable } from '../files/unreadable.ts';
import { PART_ID_HEADER } from '../own-format/part-id.ts';
import { quoted } from '../values/text.ts';
import { knownHeaders } from './header-words.ts';
import { topRows } from './table.ts';

function hasHeader(sheet: Sheet): boolean {
  return topRows(sheet).some(({ cells }) => knownHeaders(cells) > 1);
}

/** Tells a list from a sheet of notes: a list has at least three rows of several cells with a number among them. */
function looksLikeList(sheet: Sheet): boolean {
  const isListed = (cells: readonly Cell[]): boolean =>
    cells.filter((cell) => !isBlank(cell)).length > 1 && cells.some((cell) => typeof cell !== 'string');
  return topRows(sheet).filter(({ cells }) => isListed(cells)).length > 2;
}

export function chooseSheets(sheets: Sheet[], answer: string | undefined): Sheet[] {
  const filled = sheets.filter(({ rows }) => rows.some(({ cells }) => cells.some((cell) => !isBlank(cell))));
  if (filled.length === 0) throw new Unreadable('The file is empty.');
  const named = filled.find(({ name }) => name.toLowerCase() === answer?.toLowerCase());
  if (named) return [named];
  if (filled.length === 1 && !filled[0]?.name) return filled;

  const lists = filled.filter((sheet) => !sheet.hidden && (hasHeader(sheet) || looksLikeList(sheet)));
  const candidates = lists.length > 0 ? lists : filled;
  const isExport = candidates.every(
    ({ rows: [first] }) => first?.number === 1 && first.cells.includes(PART_ID_HEADER),
  );
  if (answer === ALL_SHEETS || (!answer && (candidates.length === 1 || isExport))) return candidates;

  const names = (answer ? filled : candidates).map(({ name }) => name);
  const cause = answer ? `There is no sheet ${quoted(answer)}` : 'The workbook has several sheets with lists';
  throw new Unanswered({
    about: 'sheet',
    message: `${cause}. Which should be imported: ${names.map(quoted).join(', ')}, or all?`,
    choices: [
      ...names.map((name) => ({ value: name, label: name })),
      { value: ALL_SHEETS, label: 'All of them' },
    ],
  });
}
