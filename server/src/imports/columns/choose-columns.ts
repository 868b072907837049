import { FIELD_LABELS, FIELDS, type Field } from '@motorcycle-parts/shared/imports/import-fields';
import type { ColumnChoice, Question } from '@motorcycle-parts/shared/imports/import-schemas';
import { columnLetter } from '../files/sheet.ts';
import type { Format } from '../formats/format.ts';
import { type Chosen, guessColumn, hasLists, hasYears, listed, readInContext } from './guess-columns.ts';
import { headerKey } from './header-words.ts';
import type { Column, Table } from './table.ts';

interface Choice {
  chosen: Chosen;
  questions: Question[];
  /** Asked only if most rows turn out to be new parts, which need a name and a price. */
  questionsIfNew: Question[];
}

export function findColumn({ columns }: Table, name: string): Column | undefined {
  const key = headerKey(name);
  return (
    columns.find((column) => column.name === name) ??
    columns.find((column) => key && headerKey(column.name) === key) ??
    columns.find(({ index }) => columnLetter(index) === name.toUpperCase())
  );
}

/** The first of these keys that the table has. */
export function columnWithKey({ columns }: Table, keys: string): Column | undefined {
  return keys.split(' ').flatMap((key) => columns.find((column) => column.key === key) ?? [])[0];
}

export function columnQuestion(field: Field, cause: string, columns: Column[]): Question {
  const label = field === 'sku' ? 'SKU' : FIELD_LABELS[field].toLowerCase();
  return {
    about: 'columns',
    field,
    message: `${cause}. Which column holds the ${label}?`,
    choices: [
      ...columns.map(({ name, sample }) => ({ value: name, label: sample ? `${name}: ${sample}` : name })),
      { value: '', label: 'None' },
    ],
  };
}

function askForMissing(
  table: Table,
  choice: Choice,
  free: Column[],
  isGuess: (field: Field) => boolean,
): void {
  const { chosen, questions, questionsIfNew } = choice;
  const lacks = (field: Field): boolean =>
    !chosen.has(field) && !questions.some((question) => question.field === field);
  const unused = free.filter(({ sample }) => sample);
  // When every column was taken for something else, one of those guesses may be wrong.
  const offered = unused.length > 0 ? unused : table.columns;
  const among = table.headerRow
    ? `among ${listed(offered.slice(0, 20))}`
    : 'because no row with column names was found';
  const ask = (field: Field, what: string): Question =>
    columnQuestion(field, `No ${what} column was recognised ${among}`, offered);

  if (lacks('sku') && lacks('name')) {
    questions.push(ask('name', 'name or SKU'), ask('sku', 'name or SKU'));
    return;
  }
  if (chosen.has('make') !== chosen.has('model')) {
    const field = chosen.has('make') ? 'model' : 'make';
    if (lacks(field)) questions.push(columnQuestion(field, 'A bike needs both a make and a model', offered));
  }
  if (unused.length === 0 || hasLists(chosen)) return;
  const saysNothing =
    questions.length === 0 && [...chosen.keys()].every((field) => field === 'sku' || field === 'name');
  if (lacks('price') && isGuess('price'))
    (saysNothing ? questions : questionsIfNew).push(ask('price', 'price'));
  if (lacks('name') && isGuess('name')) questionsIfNew.push(ask('name', 'name'));
}

/** The owner's choices come first, then the format's fixed names, or for a plain list our guesses. */
export function chooseColumns(table: Table, format: Format, choices: ColumnChoice[]): Choice {
  const choice: Choice = { chosen: new Map(), questions: [], questionsIfNew: [] };
  const { chosen, questions } = choice;
  for (const { field, column: name } of choices) {
    const column = name ? findColumn(table, name) : undefined;
    if (column) chosen.set(field, field === 'numbers' ? [...(chosen.get(field) ?? []), column] : [column]);
  }
  const isGuess = (field: Field): boolean => !choices.some((each) => each.field === field);
  const free = (): Column[] => {
    const used = new Set([...chosen.values()].flat());
    return table.columns.filter((column) => !used.has(column));
  };

  for (const field of FIELDS.filter(isGuess)) {
    const fixed =
      format.columns && columnWithKey({ ...table, columns: free() }, format.columns[field] ?? '-');
    const guess = format.columns ? { take: fixed ? [fixed] : [] } : guessColumn(table, field, free());
    if ('ask' in guess) questions.push(columnQuestion(field, guess.cause, guess.ask));
    else if (guess.take.length > 0) chosen.set(field, guess.take);
  }
  if (!format.columns) {
    const isAsked = (field: Field): boolean => questions.some((question) => question.field === field);
    readInContext(
      chosen,
      (field) => isGuess(field) && !isAsked(field),
      chosen.has('price') || isAsked('price'),
    );
    const model = chosen.get('model');
    if (
      model &&
      isGuess('model') &&
      chosen.has('price') &&
      chosen.get('make')?.[0]?.key === 'make' &&
      !hasYears(chosen)
    ) {
      const cause = `Without years, ${listed(model)} may be the bike that a part fits or the part's own model`;
      questions.push(columnQuestion('model', cause, model));
    }
    // A note or a year matters only beside a bike.
    if (!chosen.has('model') && !isAsked('model')) {
      choice.questions = questions.filter(({ field }) => !/^(year|note)/.test(field ?? ''));
    }
  }
  askForMissing(table, choice, free(), isGuess);
  return choice;
}
