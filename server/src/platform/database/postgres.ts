import {
  type Dialect,
  type Driver,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
} from 'kysely';
import pg from 'pg';
import type { Log } from '../config/log.ts';
import { PostgresConnection } from './postgres-connection.ts';

/** A pooler greets its clients with a process id that it has made up. */
async function isDirect(client: pg.ClientBase): Promise<boolean> {
  const { rows } = await client.query<{ pid: number }>('select pg_backend_pid() as pid');
  return 'processID' in client && client.processID === rows[0]?.pid;
}

function driverOf(pool: pg.Pool, connections: WeakMap<pg.ClientBase, PostgresConnection>): Driver {
  return {
    init: async () => undefined,
    acquireConnection: async () => connections.get(await pool.connect()) as PostgresConnection,
    async beginTransaction(connection: PostgresConnection, { isolationLevel, accessMode }) {
      const words = ['begin', isolationLevel && `isolation level ${isolationLevel}`, accessMode];
      connection.defer({ sql: words.filter(Boolean).join(' '), parameters: [] });
    },
    async commitTransaction(connection: PostgresConnection) {
      connection.endTurn();
      const { command } = await connection.executeQuery({ sql: 'commit', parameters: [] });
      // This is how PostgreSQL answers when an earlier statement has failed.
      if (command !== 'COMMIT') throw new Error('The transaction had failed, and was rolled back');
    },
    async rollbackTransaction(connection: PostgresConnection) {
      connection.endTurn();
      connection.isSound = false;
      // If one of them failed, PostgreSQL would skip the rollback, and that error would hide the first.
      await connection.dropDeferred();
      await connection.executeQuery({ sql: 'rollback', parameters: [] });
      connection.isSound = true;
    },
    async releaseConnection(connection: PostgresConnection) {
      connection.endTurn();
      connection.client.release(!connection.isSound);
    },
    destroy: () => pool.end(),
  };
}

export function postgresDialect(connectionString: string, log: Log): Dialect {
  const connections = new WeakMap<pg.ClientBase, PostgresConnection>();
  const pool = new pg.Pool({
    connectionString,
    max: 10,
    application_name: 'motorcycle-parts',
    keepAlive: true,
    connectionTimeoutMillis: 10_000,
    async onConnect(client) {
      // A dropped connection raises this event, and one without a listener would end the process.
      client.on('error', () => undefined);
      // Compiling a query to machine code takes up to a second, which none of the shop's earns back.
      await client.query('set jit = off');
      connections.set(client, new PostgresConnection(client as pg.PoolClient, await isDirect(client)));
    },
  });
  pool.on('error', (err) => log.warn({ err }, 'A database connection was lost'));
  return {
    createDriver: () => driverOf(pool, connections),
    createAdapter: () => new PostgresAdapter(),
    createIntrospector: (db) => new PostgresIntrospector(db),
    createQueryCompiler: () => new PostgresQueryCompiler(),
  };
}
