import { createHash } from 'node:crypto';
import type { ColumnChoice } from '@motorcycle-parts/shared/imports/import-schemas';
import type { Database } from '../../database/tables.ts';
import type { Table } from './table.ts';

/** The owner's choices, by the signature of the table that they are for. */
export type Remembered = Record<string, ColumnChoice[]>;

/** The same for files with the same columns. A file without column names is like no other. */
export function signatureOf({ headerRow, columns }: Table): string | undefined {
  const keys = columns.map(({ key }) => key).filter(Boolean);
  return headerRow ? createHash('sha256').update(keys.sort().join('\n')).digest('hex') : undefined;
}

export async function recallColumns(db: Database, signature: string | undefined): Promise<ColumnChoice[]> {
  const row = await db
    .selectFrom('import_columns')
    .select('choices')
    .where('signature', '=', signature ?? '')
    .executeTakeFirst();
  return row ? JSON.parse(row.choices) : [];
}

export async function rememberColumns(db: Database, remembered: Remembered): Promise<void> {
  for (const [signature, list] of Object.entries(remembered)) {
    const choices = JSON.stringify(list);
    await db
      .insertInto('import_columns')
      .values({ signature, choices })
      .onConflict((taken) => taken.column('signature').doUpdateSet({ choices }))
      .execute();
  }
}
