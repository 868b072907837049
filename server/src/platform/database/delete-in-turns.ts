import { type Expression, type SqlBool, sql } from 'kysely';
import { isAmong } from './bulk.ts';
import type { Database, Tables } from './tables.ts';
import { takingTurns } from './taking-turns.ts';

const ROWS_A_TURN = 250;

/** Walks a table by its primary key and deletes what is due. It needs no other index, and holds up no request. */
export async function deleteInTurns<Table extends keyof Tables>(
  db: Database,
  table: Table,
  primaryKey: keyof Tables[Table] & string,
  isDue: Expression<SqlBool>,
  stopping?: AbortSignal,
): Promise<void> {
  const key = sql.ref(primaryKey);
  const letOthersWork = takingTurns();
  let rest = sql`true`;
  while (!stopping?.aborted) {
    const { rows } = await sql<{ key: string; due: SqlBool }>`
      select ${key} as key, (${isDue}) as due from ${sql.table(table)}
      where ${rest} order by ${key} limit ${ROWS_A_TURN}`.execute(db);
    const due = rows.filter((row) => row.due).map((row) => row.key);
    if (due.length > 0)
      await sql`delete from ${sql.table(table)} where ${isAmong(db, primaryKey, due)} and (${isDue})`.execute(
        db,
      );
    if (rows.length < ROWS_A_TURN) return;
    rest = sql`${key} > ${rows.at(-1)?.key}`;
    await letOthersWork();
  }
}
