import { type Dialect, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Log } from '../config/log.ts';

export function postgresDialect(connectionString: string, log: Log): Dialect {
  // The driver gives these as text. The input limits keep every one of ours exact as a number.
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
  });
  // A dropped connection raises these events, and one without a listener would end the process.
  pool.on('error', (err) => log.warn({ err }, 'A database connection was lost'));
  pool.on('connect', (client) => client.on('error', () => undefined));
  return new PostgresDialect({ pool });
}
