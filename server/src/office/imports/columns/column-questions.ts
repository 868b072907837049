import { FIELD_LABELS, type Field } from '@motorcycle-parts/shared/office/imports/import-fields';
import type { Question } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { type Chosen, hasLists } from './chosen.ts';
import { type Column, listed, type Table } from './table.ts';

export interface Asking {
  chosen: Chosen;
  questions: Question[];
  /** Asked only if most rows turn out to be new parts, which need a name and a price. */
  questionsIfNew: Question[];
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

export function askForMissing(
  table: Table,
  choice: Asking,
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
