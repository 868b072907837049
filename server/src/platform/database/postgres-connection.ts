import { setImmediate } from 'node:timers/promises';
import type { DatabaseConnection } from 'kysely';
import type pg from 'pg';
import { type Answer, runBatch, type Shapes, type Statement } from './postgres-batch.ts';

/** Gives the connection, or throws if its transaction or loan has ended, since it may be someone else's by then. */
export type Turn = () => PostgresConnection;

/** PostgreSQL hangs up after these errors, but the pool learns of that only a moment later. */
const LAST_WORDS = /^57P0/;

/** A connection to PostgreSQL, which sends as one batch all that is asked of it in one turn of the event loop. */
export class PostgresConnection implements DatabaseConnection {
  readonly client: pg.PoolClient;
  /** Whether it can be given back to the pool. */
  isSound = true;
  /** Undefined behind a pooler, which may send each batch to another server process that does not know the names. */
  readonly #shapes: Shapes | undefined;
  #turns = 0;
  #unsent: Statement[] = [];
  #next: Promise<Answer[]> | undefined;
  #answered: Promise<unknown> = Promise.resolve();

  constructor(client: pg.PoolClient, isDirect: boolean) {
    this.client = client;
    this.#shapes = isDirect ? new Map() : undefined;
  }

  turn(): Turn {
    const turn = this.#turns;
    return () => {
      if (turn !== this.#turns) throw new Error('The transaction has ended');
      return this;
    };
  }

  endTurn(): void {
    this.#turns++;
  }

  /** The statement goes with the next one that is executed, which fails if this one does. */
  defer(statement: Statement): void {
    this.#unsent.push(this.#shapes ? statement : { ...statement, name: undefined });
  }

  /** Waits for the queries under way, and drops the deferred statements that none of them took along. */
  async dropDeferred(): Promise<void> {
    await this.#answered;
    this.#unsent = [];
  }

  async executeQuery<Row>(statement: Statement): Promise<Answer<Row>> {
    const place = this.#unsent.length;
    this.defer(statement);
    this.#next ??= this.#sendSoon();
    try {
      return (await this.#next)[place] as Answer<Row>;
    } catch (error) {
      if (LAST_WORDS.test((error as pg.DatabaseError).code ?? '')) this.isSound = false;
      // The error was made while the socket was read, so its own stack does not say who asked.
      Error.captureStackTrace(error as Error);
      throw error;
    }
  }

  #sendSoon(): Promise<Answer[]> {
    const results = this.#answered.then(async () => {
      await setImmediate();
      const statements = this.#unsent;
      this.#unsent = [];
      this.#next = undefined;
      return runBatch(this.client, statements, this.#shapes ?? new Map());
    });
    // The rows must not be kept until the connection is next used.
    this.#answered = results.then(
      () => undefined,
      () => undefined,
    );
    return results;
  }

  streamQuery(): never {
    throw new Error('A query cannot be streamed from PostgreSQL. Declare a cursor instead.');
  }
}
