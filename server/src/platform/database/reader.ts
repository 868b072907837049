import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  Kysely,
  type RawBuilder,
} from 'kysely';
import type { Database, Tables } from './tables.ts';

/** Enough that a report and a download leave room for a list, and fewer than half of PostgreSQL's pool. */
const AT_ONCE = 4;

interface Loan {
  connection: DatabaseConnection;
  giveBack(): Promise<void>;
}

/** Where an engine's long reads get their connections. */
export interface Source {
  /** Starts a transaction that sees one moment. */
  begin: string;
  borrow(): Promise<Loan>;
  /** A statement that is due on the main connection, and must run while no long read does. */
  chore?(): RawBuilder<unknown> | undefined;
  close?(): Promise<void>;
}

/** A fixed number of places, which are given out in the order of asking. */
class Places {
  #free = AT_ONCE;
  #waiting: (() => void)[] = [];

  async take(): Promise<void> {
    if (this.#free-- <= 0) await new Promise<void>((enter) => this.#waiting.push(enter));
  }

  leave(): void {
    this.#free++;
    this.#waiting.shift()?.();
  }

  async takingAll(work: () => Promise<unknown>): Promise<void> {
    await Promise.all(Array.from({ length: AT_ONCE }, () => this.take()));
    try {
      await work();
    } finally {
      for (let place = 0; place < AT_ONCE; place++) this.leave();
    }
  }
}

function readerDriver(db: Database, source: Source): Driver {
  const places = new Places();
  const loans = new Map<DatabaseConnection, Loan>();
  let isClosed = false;
  const running = (text: string) => async (connection: DatabaseConnection) => {
    await connection.executeQuery(CompiledQuery.raw(text));
  };
  return {
    init: async () => undefined,
    async acquireConnection() {
      const chore = source.chore?.();
      if (chore) await places.takingAll(() => chore.execute(db));
      await places.take();
      try {
        if (isClosed) throw new Error('The database has been closed');
        const loan = await source.borrow();
        loans.set(loan.connection, loan);
        return loan.connection;
      } catch (error) {
        places.leave();
        throw error;
      }
    },
    async releaseConnection(connection) {
      const loan = loans.get(connection);
      loans.delete(connection);
      await loan?.giveBack().finally(() => places.leave());
    },
    beginTransaction: running(source.begin),
    commitTransaction: running('commit'),
    rollbackTransaction: running('rollback'),
    destroy() {
      isClosed = true;
      return places.takingAll(async () => source.close?.());
    },
  };
}

/** Long reads on PostgreSQL borrow from the dialect's own pool. */
export async function poolSource(dialect: Dialect): Promise<Source> {
  const driver = dialect.createDriver();
  await driver.init();
  return {
    begin: 'start transaction isolation level repeatable read, read only',
    async borrow() {
      const connection = await driver.acquireConnection();
      return { connection, giveBack: () => driver.releaseConnection(connection) };
    },
  };
}

export class DatabaseWithReader extends Kysely<Tables> {
  readonly reader: Database;
  readonly #driver: Driver;

  constructor(dialect: Dialect, source: Source) {
    super({ dialect });
    this.#driver = readerDriver(this, source);
    this.reader = new Kysely({
      dialect: {
        createDriver: () => this.#driver,
        createAdapter: () => dialect.createAdapter(),
        createIntrospector: (db) => dialect.createIntrospector(db),
        createQueryCompiler: () => dialect.createQueryCompiler(),
      },
    });
  }

  /** The readers close first, because only a connection that can write removes SQLite's log. */
  override async destroy(): Promise<void> {
    await this.#driver.destroy();
    await super.destroy();
  }
}

/**
 * The same database, for reads whose time grows with the shop. They see all that has been committed, and hold up no
 * shopper: on SQLite they run in other threads, and on PostgreSQL they take only a part of the pool. The rows still
 * arrive in this thread, so work on many of them with `inChunks`. Given a transaction or a reader, this returns it.
 */
export function readerOf(db: Database): Database {
  return db instanceof DatabaseWithReader ? db.reader : db;
}
