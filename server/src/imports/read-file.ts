import type {
  Answers,
  ColumnChoice,
  Layout,
  Question,
  Report,
} from '@motorcycle-parts/shared/imports/import-schemas';
import type { Database } from '../database/tables.ts';
import { chooseColumns, columnQuestion, findColumn } from './columns/choose-columns.ts';
import { chooseSheets } from './columns/choose-sheets.ts';
import { hasLists, listed, partFields } from './columns/guess-columns.ts';
import { type Remembered, recallColumns, signatureOf } from './columns/remember-columns.ts';
import { type Table, tableOf } from './columns/table.ts';
import { checkCells } from './entries/check-cells.ts';
import { Entry, type Reading } from './entries/entry.ts';
import { readAmounts } from './entries/read-amounts.ts';
import { readBikes, readNumbers } from './entries/read-lists.ts';
import { readIdentity, readTexts } from './entries/read-texts.ts';
import { readSheets } from './files/read-sheets.ts';
import { Unanswered, Unreadable } from './files/unreadable.ts';
import { formatOf } from './formats/formats.ts';
import { quoted } from './values/text.ts';

interface FileRead extends Report {
  entries: Entry[];
  questionsIfNew: Question[];
  remember: Remembered;
}

function layoutOf({ table, format, chosen, onlyLists }: Reading, remembered: boolean): Layout {
  const plain = chosen.has('model') ? 'Fitment sheet' : 'Cross-reference list';
  return {
    sheet: table.sheet,
    format: onlyLists && !format.columns ? plain : format.label,
    headerRow: table.headerRow,
    remembered,
    columns: table.columns
      .filter(({ header, sample }) => header || sample)
      .map((column) => ({
        name: column.name,
        sample: column.sample,
        field: [...chosen].find(([, columns]) => columns.includes(column))?.[0] ?? null,
      })),
  };
}

function entriesOf(reading: Reading, currency: string, answers: Answers): Entry[] {
  const entries = reading.format.items(reading.table, reading.chosen).map((item) => new Entry(reading, item));
  checkCells(reading.table, entries);
  for (const entry of entries) {
    readIdentity(entry);
    if (!reading.onlyLists) readTexts(entry);
    readNumbers(entry);
    readBikes(entry);
  }
  readAmounts(entries, currency, answers.decimal);
  return entries;
}

/** The answers that concern this table, by the columns' own names, over those given for its like before. */
function choicesFor(table: Table, answers: ColumnChoice[], earlier: ColumnChoice[]): ColumnChoice[] {
  const named = (choices: ColumnChoice[]): ColumnChoice[] =>
    choices.flatMap(({ field, column }) => {
      const name = column && findColumn(table, column)?.name;
      return name === undefined ? [] : { field, column: name };
    });
  const given = named(answers);
  const stands = (old: ColumnChoice): boolean =>
    !given.some(({ field, column }) => field === old.field || (column && column === old.column));
  return [...named(earlier).filter(stands), ...given];
}

async function readTable(
  db: Database,
  table: Table,
  answers: Answers,
  currency: string,
  read: FileRead,
): Promise<void> {
  const format = formatOf(table);
  const signature = signatureOf(table);
  const earlier = await recallColumns(db, signature);
  const choices = choicesFor(table, answers.columns ?? [], earlier);
  if (signature && choices.length > 0) read.remember[signature] = choices;

  const { chosen, questions, questionsIfNew } = chooseColumns(table, format, choices);
  const reading = { table, format, chosen, onlyLists: hasLists(chosen) && partFields(chosen).length === 0 };
  read.layouts.push(layoutOf(reading, earlier.length > 0));
  read.questions.push(...questions);
  read.questionsIfNew.push(...questionsIfNew);
  if (read.questions.length === 0) read.entries = read.entries.concat(entriesOf(reading, currency, answers));
}

function askAboutUnknownColumns(tables: Table[], answers: ColumnChoice[]): Question[] {
  const columns = tables.flatMap((table) => table.columns).filter(({ sample }) => sample);
  return answers
    .filter(({ column }) => column && !tables.some((table) => findColumn(table, column)))
    .map(({ field, column }) =>
      columnQuestion(field, `There is no column ${quoted(column)} among ${listed(columns)}`, columns),
    );
}

/** Turns a file into entries, or into the questions that must be answered first. */
export async function readFile(
  db: Database,
  bytes: Buffer,
  answers: Answers,
  currency: string,
): Promise<FileRead> {
  const read: FileRead = {
    layouts: [],
    questions: [],
    notes: [],
    entries: [],
    questionsIfNew: [],
    remember: {},
  };
  try {
    const sheets = chooseSheets(await readSheets(bytes, answers.encoding), answers.sheet);
    const tables = sheets.map((sheet) => tableOf(sheet, answers.headerRow));
    const filled = tables.filter(({ rows }) => rows.length > 0);
    if (filled.length === 0 && !tables.every((table) => formatOf(table).verbatim)) {
      throw new Unreadable('The file has column names, but no rows below them.');
    }
    read.questions.push(...askAboutUnknownColumns(tables, answers.columns ?? []));
    for (const table of filled) await readTable(db, table, answers, currency, read);
    read.notes = filled.flatMap(({ sheet, notes }) =>
      notes.map((note) => (filled.length > 1 ? { ...note, message: `${sheet}: ${note.message}` } : note)),
    );
  } catch (error) {
    if (!(error instanceof Unanswered)) throw error;
    read.questions.push(error.question);
  }
  const isFirst = (question: Question, index: number): boolean =>
    read.questions.findIndex(({ about, field }) => about === question.about && field === question.field) ===
    index;
  return read.questions.length > 0
    ? { ...read, questions: read.questions.filter(isFirst), entries: [] }
    : read;
}
