import { type Insertable, sql } from 'kysely';
import { insertRows, isSqlite } from '../../../server/src/platform/database/bulk.ts';
import type { Database, Tables } from '../../../server/src/platform/database/tables.ts';
import { DAY } from '../../../server/src/platform/database/values.ts';

export const DAYS = 5 * 365 + 1;

/** Rows are written this many days at a time, and one such period late. Until then a later step may change them. */
const PERIOD = 130;
const ROWS_AT_ONCE = 2000;

/** Each table comes after those that it points at. */
const TABLES = [
  ...[
    'users',
    'addresses',
    'garage_bikes',
    'orders',
    'order_lines',
    'delivery_charges',
    'order_notes',
    'card_intents',
  ],
  ...['payments', 'payment_problems', 'invoices', 'account_items', 'account_payments', 'statement_mails'],
  ...['shipments', 'shipment_lines', 'rounds', 'planned_parcels', 'refunds', 'returns', 'return_lines'],
  ...['purchase_orders', 'purchase_lines', 'receipts', 'receipt_lines', 'stock_movements', 'stock_waits'],
  ...['sales_quotes', 'sales_quote_lines', 'enquiries', 'reviews', 'events', 'mails'],
] as const;

type Table = (typeof TABLES)[number];
type Rows = Map<Table, Parameters<typeof insertRows>[2]>;
type NewRow<Name extends Table> = Insertable<Tables[Name]>;

/** Plays five years day by day, and writes the rows that they leave. All rows of a table must have the same columns. */
export class Timeline {
  day = 0;
  readonly #start: number;
  readonly #agenda = new Map<number, (() => void)[]>();
  readonly #lastIds = new Map<Table, number>();
  #rows: Rows = new Map();
  #time = 0;
  #seed = 1;

  constructor(end: Date) {
    this.#start = end.getTime() - DAYS * DAY;
  }

  /** From 0 up to 1, in the same sequence on every run. */
  random(): number {
    this.#seed = (this.#seed * 48_271) % 2_147_483_647;
    return this.#seed / 2_147_483_647;
  }

  below(limit: number): number {
    return Math.floor(this.random() * limit);
  }

  now(daysLater = 0): string {
    return new Date(this.#start + this.#time + daysLater * DAY).toISOString();
  }

  today(daysLater = 0): string {
    return this.now(daysLater).slice(0, 10);
  }

  /** A step that falls after the last day never happens. */
  after(days: number, step: () => void): void {
    const day = this.day + days;
    if (!this.#agenda.get(day)?.push(step)) this.#agenda.set(day, [step]);
  }

  /** Spreads so many steps over the years, more of them in the later ones. */
  spread(count: number, step: (index: number) => void): void {
    for (let index = 0; index < count; index++)
      this.after(Math.floor((index / count) ** 0.8 * DAYS), () => step(index));
  }

  put<Name extends Table>(table: Name, row: NewRow<Name>): void {
    const values = row as Record<string, string | number | null>;
    if (!this.#rows.get(table)?.push(values)) this.#rows.set(table, [values]);
  }

  /** Gives the row its id. */
  add<Name extends Table, Row extends NewRow<Name>>(table: Name, row: Row): Row & { id: number } {
    const numbered = Object.assign(row, { id: this.takeId(table) });
    this.put(table, numbered);
    return numbered;
  }

  /** The next id, for a row that is put later or that the database already has. */
  takeId(table: Table): number {
    const id = (this.#lastIds.get(table) ?? 0) + 1;
    this.#lastIds.set(table, id);
    return id;
  }

  async play(db: Database): Promise<void> {
    let earlier: Rows = new Map();
    for (; this.day < DAYS; this.day++) {
      this.#time = (this.day + 1 / 3) * DAY;
      for (const step of this.#agenda.get(this.day) ?? []) {
        this.#time += 30_000;
        step();
      }
      this.#agenda.delete(this.day);
      if (this.day % PERIOD > 0) continue;
      await write(db, earlier);
      [earlier, this.#rows] = [this.#rows, new Map()];
    }
    for (const rows of [earlier, this.#rows]) await write(db, rows);
    if (isSqlite(db)) return;
    for (const [table, id] of this.#lastIds)
      await sql`select setval(pg_get_serial_sequence(${table}, 'id'), ${id})`.execute(db);
  }
}

function write(db: Database, tables: Rows): Promise<void> {
  return db.transaction().execute(async (trx) => {
    // Checking the foreign keys would take most of PostgreSQL's time. SQLite checks those of the same rows.
    if (!isSqlite(db)) await sql`set local session_replication_role = replica`.execute(trx);
    for (const table of TABLES) {
      const rows = tables.get(table) ?? [];
      for (let first = 0; first < rows.length; first += ROWS_AT_ONCE)
        await insertRows(trx, table, rows.slice(first, first + ROWS_AT_ONCE));
    }
  });
}
