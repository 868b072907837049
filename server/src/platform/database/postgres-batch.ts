import type { QueryResult } from 'kysely';
import pg from 'pg';

export interface Statement {
  sql: string;
  parameters: readonly unknown[];
  /** PostgreSQL keeps the plan of a statement that has a name. */
  name?: string;
}

type Row = Record<string, unknown>;

export interface Answer<Each = Row> extends QueryResult<Each> {
  /** Such as `INSERT 0 1`, `UPDATE 3` or `COMMIT`. */
  command: string;
}

/** How to read a statement's rows. */
interface Shape {
  columns: { name: string; parse(text: string): unknown }[];
  /** Copying a row that has all its columns is much quicker than adding them one by one. */
  blank: Row;
}

/** The named statements that a connection has run, which need not be parsed or described again. */
export type Shapes = Map<string, Shape>;

const NO_ROWS: Shape = { columns: [], blank: {} };

// The driver exports this function, but its types do not.
const { prepareValue } = (pg as unknown as { utils: { prepareValue(value: unknown): string | null } }).utils;

/** The driver returns bigint and numeric values as text. The input limits keep all of ours exact as numbers. */
function parserOf(type: number): (text: string) => unknown {
  const { INT8, NUMERIC } = pg.types.builtins;
  return type === INT8 || type === NUMERIC ? Number : pg.types.getTypeParser(type);
}

/**
 * Statements that go to PostgreSQL in one write, and are answered in one. They run in order, and after one that fails
 * PostgreSQL skips the rest. The driver calls these methods, as it does those of its own queries and cursors.
 */
class Batch implements pg.Submittable {
  readonly #statements: Statement[];
  readonly #shapes: Shapes;
  readonly #results: Answer[] = [];
  #rows: Row[] = [];
  #described: Shape | undefined;
  callback: (error: Error | null, results: Answer[]) => void;

  constructor(statements: Statement[], shapes: Shapes, callback: Batch['callback']) {
    this.#statements = statements.map(({ sql, name, parameters }) => ({
      sql,
      name,
      parameters: parameters.map((value) => prepareValue(value)),
    }));
    this.#shapes = shapes;
    this.callback = callback;
  }

  submit(connection: pg.Connection): void {
    connection.stream.cork();
    for (const { sql, parameters, name = '' } of this.#statements) {
      const isNew = !this.#shapes.has(name);
      // A statement whose first run failed may have its name already.
      if (isNew && name) connection.close({ type: 'S', name }, true);
      if (isNew) connection.parse({ name, text: sql, types: [] }, true);
      connection.bind({ statement: name, values: parameters as (string | null)[] }, true);
      if (isNew) connection.describe({ type: 'P' }, true);
      connection.execute(null, true);
    }
    connection.sync();
    connection.stream.uncork();
  }

  /** The name of the statement whose answer is arriving. */
  get #name(): string {
    return this.#statements[this.#results.length]?.name ?? '';
  }

  get #shape(): Shape {
    return this.#described ?? this.#shapes.get(this.#name) ?? NO_ROWS;
  }

  handleRowDescription({ fields }: { fields: pg.FieldDef[] }): void {
    this.#described = {
      columns: fields.map(({ name, dataTypeID }) => ({ name, parse: parserOf(dataTypeID) })),
      blank: { ...Object.fromEntries(fields.map(({ name }) => [name, null])) },
    };
  }

  handleDataRow({ fields }: { fields: (string | null)[] }): void {
    const { columns, blank } = this.#shape;
    const row = { ...blank };
    columns.forEach(({ name, parse }, index) => {
      const text = fields[index] as string | null;
      row[name] = text === null ? null : parse(text);
    });
    this.#rows.push(row);
  }

  handleCommandComplete({ text }: { text: string }): void {
    if (this.#name) this.#shapes.set(this.#name, this.#shape);
    const count = /^(?:INSERT 0|UPDATE|DELETE) (\d+)/.exec(text)?.[1];
    this.#results.push({
      command: text,
      rows: this.#rows,
      numAffectedRows: count ? BigInt(count) : undefined,
    });
    this.#rows = [];
    this.#described = undefined;
  }

  handleEmptyQuery(): void {
    this.handleCommandComplete({ text: '' });
  }

  handleError(error: Error): void {
    this.callback(error, []);
  }

  /** Outside a transaction, only this says that the statements are committed. */
  handleReadyForQuery(): void {
    this.callback(null, this.#results);
  }
}

/** Gives each statement's result, or the error of the first that failed. */
export function runBatch(client: pg.ClientBase, statements: Statement[], shapes: Shapes): Promise<Answer[]> {
  return new Promise((resolve, reject) => {
    client.query(
      new Batch(statements, shapes, (error, results) => (error ? reject(error) : resolve(results))),
    );
  });
}
