import { isSqlite } from './bulk.ts';
import type { Statement } from './postgres-batch.ts';
import type { PostgresConnection, Turn } from './postgres-connection.ts';
import type { Database, Transaction } from './tables.ts';

// A round trip to PostgreSQL costs more than most statements do. So in a transaction, prepared queries that are
// awaited with one `Promise.all` travel together. PostgreSQL still runs them one after another, in the order of
// asking, and each sees what was committed before its own start.

const held = new WeakSet<Database>();

/** Whether all of its statements go to one connection to PostgreSQL. */
export function isPipeline(db: Database): boolean {
  return (db.isTransaction || held.has(db)) && !isSqlite(db);
}

const turns = new WeakMap<Database, Turn>();

/** Kysely would give the connection to one statement at a time, so it is asked only once. */
async function firstTurn(pipeline: Database): Promise<Turn> {
  const turn = await pipeline
    .getExecutor()
    .provideConnection(async (connection) => (connection as PostgresConnection).turn());
  turns.set(pipeline, turn);
  return turn;
}

export async function send<Row>(pipeline: Database, statement: Statement): Promise<Row[]> {
  const turn = turns.get(pipeline) ?? (await firstTurn(pipeline));
  return (await turn().executeQuery<Row>(statement)).rows;
}

export async function defer(pipeline: Transaction, statement: Statement): Promise<void> {
  const turn = turns.get(pipeline) ?? (await firstTurn(pipeline));
  turn().defer(statement);
}

/** Like `Promise.all`, for steps that write. It lets all of them end before it throws, so that none outlives a rollback. */
export async function together<Steps extends unknown[]>(
  steps: [...Steps],
): Promise<{ -readonly [Index in keyof Steps]: Awaited<Steps[Index]> }> {
  await Promise.allSettled(steps);
  return Promise.all(steps);
}

/** Lets reads outside a transaction travel together. `read` must use only the database that it is given. */
export function onOneConnection<Result>(
  db: Database,
  read: (connection: Database) => Promise<Result>,
): Promise<Result> {
  if (isSqlite(db) || isPipeline(db)) return read(db);
  return db.connection().execute((connection) => {
    held.add(connection);
    return read(connection);
  });
}
