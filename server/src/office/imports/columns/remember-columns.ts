import { hash } from 'node:crypto';
import { mergeChoices } from '@motorcycle-parts/shared/office/imports/column-choices';
import type { Answers, ColumnChoice } from '@motorcycle-parts/shared/office/imports/import-schemas';
import type { Database } from '../../../platform/database/tables.ts';
import { findColumn } from './choose-columns.ts';
import type { Table } from './table.ts';

/** The answers that hold for every file with the same columns. */
export interface Choices extends Pick<Answers, 'prices' | 'taxRate' | 'weightUnit' | 'oldShop'> {
  columns: ColumnChoice[];
}

/** The choices to remember, keyed by the `signatureOf` the table that they were made for. */
export type Remembered = Record<string, Choices>;

/**
 * Hashes the column names, so that a later file with the same columns is recognised. Without names there is
 * none. Each supplier's lists have signatures of their own.
 */
export function signatureOf({ headerRow, columns }: Table, supplierId?: string): string | undefined {
  const keys = columns.map(({ key }) => key).filter(Boolean);
  if (supplierId) keys.push(`supplier ${supplierId}`);
  return headerRow ? hash('sha256', keys.sort().join('\n')) : undefined;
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

/**
 * Merges the owner's answers about this table with those remembered from a file with the same columns. The new answers
 * win, and each column is given by the name that it has in this table.
 */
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
  // The remembered answers about tax apply only if the price still comes from the same column.
  const tax = priceOf(columns) === priceOf(before) ? earlier : undefined;
  return {
    columns,
    prices: answers.prices ?? tax?.prices,
    taxRate: answers.taxRate ?? tax?.taxRate,
    weightUnit: answers.weightUnit ?? earlier?.weightUnit,
    oldShop: answers.oldShop ?? earlier?.oldShop,
  };
}

export async function rememberChoices(db: Database, remembered: Remembered): Promise<void> {
  for (const [signature, { columns, ...others }] of Object.entries(remembered)) {
    const values = { choices: JSON.stringify(columns), tax: JSON.stringify(others) };
    await db
      .insertInto('import_columns')
      .values({ signature, ...values })
      .onConflict((taken) => taken.column('signature').doUpdateSet(values))
      .execute();
  }
}
