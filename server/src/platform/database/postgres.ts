import { type Dialect, PostgresDialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Log } from '../config/log.ts';
import { statementName } from './prepared.ts';

/**
 * The connections that reach PostgreSQL directly. Only these use named statements, because a pooler may send each
 * statement to another server process, which does not know the name.
 */
const unpooled = new WeakSet<pg.ClientBase>();

async function checkForPooler(client: pg.ClientBase): Promise<void> {
  const { rows } = await client.query<{ pid: number }>('select pg_backend_pid() as pid');
  // A pooler greets its clients with a process id that it has made up.
  if ('processID' in client && client.processID === rows[0]?.pid) unpooled.add(client);
}

/**
 * Names prepared queries so that PostgreSQL keeps their plans, since planning a short query takes longer than running
 * it. The wrapper does not support cursors, which Kysely's `stream()` would need.
 */
function namingStatements(client: pg.PoolClient): PostgresPoolClient {
  const query = (text: string, values: unknown[]): Promise<unknown> =>
    client.query({ name: unpooled.has(client) ? statementName(text) : undefined, text, values });
  return { query: query as unknown as PostgresPoolClient['query'], release: client.release };
}

export function postgresDialect(connectionString: string, log: Log): Dialect {
  // The driver returns bigint and numeric values as text. The input limits keep all of ours exact as numbers.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({
    connectionString,
    types,
    max: 10,
    application_name: 'motorcycle-parts',
    keepAlive: true,
    connectionTimeoutMillis: 10_000,
    onConnect(client) {
      // A dropped connection raises this event, and one without a listener would end the process.
      client.on('error', () => undefined);
      return checkForPooler(client);
    },
  });
  pool.on('error', (err) => log.warn({ err }, 'A database connection was lost'));
  return new PostgresDialect({
    pool: { connect: async () => namingStatements(await pool.connect()), end: () => pool.end() },
  });
}
