import { sql } from 'kysely';
import type { Engine } from './column-types.ts';
import { chunksOf, insertChunk, type Row } from './copy-rows.ts';
import type { Database, Transaction } from './tables.ts';

interface Table {
  name: string;
  /** Columns that point at another row of the same table. They are filled in last. */
  selfReferences: string[];
}

/** The shop's tables, each after those that it points at. Both engines have the same, so SQLite is asked. */
async function tablesOf(sqlite: Database): Promise<Table[]> {
  const ordered = new Map<string, Table>();
  async function visit(name: string): Promise<void> {
    if (ordered.has(name)) return;
    const { rows } = await sql<{
      table: string;
      from: string;
    }>`select * from pragma_foreign_key_list(${name})`.execute(sqlite);
    for (const { table } of rows) if (table !== name) await visit(table);
    ordered.set(name, {
      name,
      selfReferences: rows.filter(({ table }) => table === name).map(({ from }) => from),
    });
  }
  for (const { name } of await sqlite.introspection.getTables()) await visit(name);
  return [...ordered.values()];
}

async function countRows(trx: Transaction, name: string): Promise<number> {
  return (
    (await sql<{ count: number }>`select count(*) as count from ${sql.table(name)}`.execute(trx)).rows[0]
      ?.count ?? 0
  );
}

async function copyTable(
  from: Transaction,
  engine: Engine,
  to: Transaction,
  { name, selfReferences }: Table,
): Promise<number> {
  const links: [id: unknown, column: string, value: unknown][] = [];
  for await (const rows of chunksOf(from, engine, name)) {
    for (const row of rows) {
      for (const column of selfReferences) {
        if (row[column] !== null) links.push([row.id, column, row[column]]);
        row[column] = null;
      }
    }
    await insertChunk(to, engine === 'sqlite' ? 'postgres' : 'sqlite', name, rows);
  }
  for (const [id, column, value] of links)
    await sql`update ${sql.table(name)} set ${sql.id(column)} = ${value} where id = ${id}`.execute(to);

  const [read, written] = [await countRows(from, name), await countRows(to, name)];
  if (read !== written) throw new Error(`The table ${name} has ${read} rows, but ${written} were copied`);
  return written;
}

/** An id that was used once, such as a removed order's number, must not be given out again. */
async function copyLastIds(from: Transaction, engine: Engine, to: Transaction): Promise<void> {
  if (engine === 'sqlite') {
    const { rows } = await sql<Row>`select name, seq from sqlite_sequence where seq > 0`.execute(from);
    for (const { name, seq } of rows)
      await sql`select setval(pg_get_serial_sequence(${name}, 'id'), ${seq})`.execute(to);
    return;
  }
  const { rows } = await sql<{ name: string; seq: number }>`
    select sequencename as name, last_value as seq from pg_sequences
    where schemaname = current_schema() and last_value is not null`.execute(from);
  await sql`delete from sqlite_sequence`.execute(to);
  for (const { name, seq } of rows) {
    await sql`insert into sqlite_sequence values (${name.replace(/_id_seq$/, '')}, cast(${seq} as integer))`.execute(
      to,
    );
  }
}

/**
 * Replaces every row of `to` with those of `from`, a database of the other engine in the same format. It copies
 * one moment of a running shop, and all of it or nothing. Gives the number of rows.
 */
export async function copyDatabase(from: Database, fromEngine: Engine, to: Database): Promise<number> {
  const tables = await tablesOf(fromEngine === 'sqlite' ? from : to);
  const reading =
    fromEngine === 'postgres' ? from.transaction().setIsolationLevel('repeatable read') : from.transaction();
  return reading.execute((source) =>
    to.transaction().execute(async (target) => {
      for (const { name } of tables.toReversed()) await sql`delete from ${sql.table(name)}`.execute(target);
      let rows = 0;
      for (const table of tables) rows += await copyTable(source, fromEngine, target, table);
      await copyLastIds(source, fromEngine, target);
      return rows;
    }),
  );
}
