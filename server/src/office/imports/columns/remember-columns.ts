import { createHash } from 'node:crypto';
import { mergeChoices } from '@motorcycle-parts/shared/office/imports/column-choices';
import type { Answers, ColumnChoice } from '@motorcycle-parts/shared/office/imports/import-schemas';
import type { Database } from '../../../platform/database/tables.ts';
import { findColumn } from './choose-columns.ts';
import type { Table } from './table.ts';

/** The answers that hold for every file with the same columns. */
export interface Choices extends Pick<Answers, 'prices' | 'taxRate'> {
  columns: ColumnChoice[];
}

/** By the signature of the table that they are for. */
export type Remembered = Record<string, Choices>;

/** The same for files with the same columns. A file without column names is like no other. */
export function signatureOf({ headerRow, columns }: Table): string | undefined {
  const keys = columns.map(({ key }) => key).filter(Boolean);
  return headerRow ? createHash('sha256').update(keys.sort().join('\n')).digest('hex') : undefined;
}

export async function recallChoices(
  db: Database,
  signature: string | undefined,
): Promise<Choices | undefined> {
  const row = await db
    .selectFrom('import_columns')
    .select(['choices', 'tax'])
    .where('signature', '=', signature ?? '')
    .executeTakeFirst();
  return row && { ...JSON.parse(row.tax), columns: JSON.parse(row.choices) };
}

/** The answers that concern this table, by the columns' own names, over those given for its like before. */
export function choicesFor(table: Table, answers: Answers, earlier: Choices | undefined): Choices {
  const named = (choices: ColumnChoice[] = []): ColumnChoice[] =>
    choices.flatMap(({ field, column }) => {
      const name = column && findColumn(table, column)?.name;
      return name === undefined ? [] : { field, column: name };
    });
  const priceOf = (choices: ColumnChoice[]): string | undefined =>
    choices.find(({ field }) => field === 'price')?.column;
  const before = named(earlier?.columns);
  const columns = mergeChoices(before, named(answers.columns));
  // What was said of one column's prices does not hold for another's.
  const tax = priceOf(columns) === priceOf(before) ? earlier : undefined;
  return { columns, prices: answers.prices ?? tax?.prices, taxRate: answers.taxRate ?? tax?.taxRate };
}

export async function rememberChoices(db: Database, remembered: Remembered): Promise<void> {
  for (const [signature, { columns, ...tax }] of Object.entries(remembered)) {
    const values = { choices: JSON.stringify(columns), tax: JSON.stringify(tax) };
    await db
      .insertInto('import_columns')
      .values({ signature, ...values })
      .onConflict((taken) => taken.column('signature').doUpdateSet(values))
      .execute();
  }
}
