import type {
  Answers,
  ColumnChoice,
  Question,
  Report,
} from '@motorcycle-parts/shared/office/imports/import-schemas';
import type { Database } from '../../platform/database/tables.ts';
import { findColumn } from './columns/choose-columns.ts';
import { chooseSheets } from './columns/choose-sheets.ts';
import { columnQuestion } from './columns/column-questions.ts';
import { choicesFor, type Remembered, recallChoices, signatureOf } from './columns/remember-columns.ts';
import { listed, type Table, tableOf } from './columns/table.ts';
import type { Entry, Repeat } from './entries/entry.ts';
import type { Sheets } from './files/read-sheets.ts';
import { noRows, Unanswered, Unreadable } from './files/unreadable.ts';
import { formatOf } from './formats/formats.ts';
import { readTable } from './read-table.ts';
import type { ShopTerms } from './shop-terms.ts';
import { quoted } from './values/text.ts';

interface FileRead extends Omit<Report, 'notes'> {
  /** This is a function so that it can be called after planning, which adds notes to the tables. */
  notes(): Report['notes'];
  /** The rows in their order. */
  lines: (Entry | Repeat)[];
  questionsIfNew: Question[];
  optionalQuestions: Question[];
  remember: Remembered;
}

async function addTable(
  db: Database,
  table: Table,
  answers: Answers,
  terms: ShopTerms,
  read: FileRead,
): Promise<void> {
  const signature = signatureOf(table, answers.supplierId);
  const earlier = await recallChoices(db, signature);
  const choices = choicesFor(table, answers, earlier);
  const { columns, ...others } = choices;
  const hasChosen = columns.length > 0 || Object.values(others).some((answer) => answer !== undefined);
  // Answers about tax are not remembered for the shop's own export. They can only concern prices that were pasted into
  // it, and the next export will hold the shop's prices again.
  const lasting = !answers.supplierId && formatOf(table, terms).verbatim ? { columns } : choices;
  if (signature && hasChosen) read.remember[signature] = lasting;

  const { layout, questions, questionsIfNew, optionalQuestions, lines } = readTable(
    table,
    choices,
    terms,
    answers,
  );
  read.layouts.push({ ...layout, remembered: earlier !== undefined });
  // Where no price may change, only new parts need one.
  const isOnlyForNew = ({ field }: Question): boolean =>
    field === 'price' && answers.updateFields?.includes('price') === false;
  read.questions.push(...questions.filter((question) => !isOnlyForNew(question)));
  read.questionsIfNew.push(...questions.filter(isOnlyForNew), ...questionsIfNew);
  if (read.questions.length === 0) read.lines = read.lines.concat(lines());
  read.optionalQuestions.push(
    ...optionalQuestions.filter(
      ({ about }) => !read.optionalQuestions.some((asked) => asked.about === about),
    ),
  );
}

function askAboutUnknownColumns(tables: Table[], answers: ColumnChoice[]): Question[] {
  const columns = tables.flatMap((table) => table.columns).filter(({ sample }) => sample);
  return answers
    .filter(({ column }) => column && !tables.some((table) => findColumn(table, column)))
    .map(({ field, column }) => {
      const cause = `There is no column ${quoted(column)} among ${listed(columns)}`;
      if (!field) throw new Unreadable(`${cause}, so it cannot be left out.`);
      return columnQuestion(field, cause, columns);
    });
}

/** Turns a file into entries, or into the questions that must be answered first. `sheetsOf` may ask one too. */
export async function readFile(
  db: Database,
  sheetsOf: () => Promise<Sheets>,
  answers: Answers,
  terms: ShopTerms,
): Promise<FileRead> {
  const read: FileRead = {
    layouts: [],
    questions: [],
    notes: () => [],
    lines: [],
    questionsIfNew: [],
    optionalQuestions: [],
    remember: {},
  };
  try {
    const { sheets, encoding } = await sheetsOf();
    read.encoding = encoding;
    const tables = chooseSheets(sheets, answers.sheet).map((sheet) => tableOf(sheet, answers.headerRow));
    const filled = tables.filter(({ rows }) => rows.length > 0);
    if (filled.length === 0 && !tables.every((table) => formatOf(table, terms).verbatim)) {
      throw noRows();
    }
    read.questions.push(...askAboutUnknownColumns(tables, answers.columns ?? []));
    for (const table of filled) await addTable(db, table, answers, terms, read);
    read.notes = () =>
      filled.flatMap(({ sheet, notes }) =>
        notes
          .toSorted((a, b) => a.row - b.row)
          .map((note) => (filled.length > 1 ? { ...note, message: `${sheet}: ${note.message}` } : note)),
      );
  } catch (error) {
    if (!(error instanceof Unanswered)) throw error;
    read.questions.push(error.question);
  }
  const isFirst = (question: Question, index: number): boolean =>
    read.questions.findIndex(({ about, field }) => about === question.about && field === question.field) ===
    index;
  return read.questions.length > 0 ? { ...read, questions: read.questions.filter(isFirst), lines: [] } : read;
}
