import { setTimeout } from 'node:timers/promises';
import type Sqlite from 'better-sqlite3';
import {
  type CompiledQuery,
  type DatabaseConnection,
  type QueryResult,
  type SqliteDatabase,
  SqliteDriver,
} from 'kysely';

/** How long a statement waits for a lock that another process holds. */
export const LOCK_MILLISECONDS = 10_000;

export type Connection = SqliteDatabase & Pick<Sqlite.Database, 'inTransaction'>;

function isBusy(error: unknown): boolean {
  return String((error as NodeJS.ErrnoException).code).startsWith('SQLITE_BUSY');
}

/**
 * Waits for another process's lock on a timer. SQLite's own way is to sleep, which would stop every request for as
 * long as an import writes. The connection is lent to others meanwhile, so reads go on while a write waits.
 */
export class WaitingDriver extends SqliteDriver {
  readonly #open: () => Connection;

  constructor(connect: () => Connection) {
    let connection: Connection | undefined;
    const open = (): Connection => {
      connection ??= connect();
      return connection;
    };
    super({ database: async () => open() });
    this.#open = open;
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    const connection = await super.acquireConnection();
    return {
      streamQuery: (query, size) => connection.streamQuery(query, size),
      executeQuery: (query) => {
        const mayRepeat = !this.#open().inTransaction;
        const result = connection.executeQuery<never>(query);
        return mayRepeat ? result.catch((error: unknown) => this.#repeat(query, error)) : result;
      },
    };
  }

  async #repeat(query: CompiledQuery, refused: unknown): Promise<QueryResult<never>> {
    const deadline = performance.now() + LOCK_MILLISECONDS;
    let error = refused;
    while (isBusy(error) && performance.now() < deadline) {
      await this.releaseConnection();
      await setTimeout(1);
      const connection = await super.acquireConnection();
      try {
        return await connection.executeQuery(query);
      } catch (again) {
        error = again;
      }
    }
    throw error;
  }
}
