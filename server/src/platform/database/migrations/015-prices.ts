import { sql } from 'kysely';
import type { Statements } from '../column-types.ts';
import type { Database } from '../tables.ts';

/** What a part cost before this moment is not known, so its history starts here. */
async function startHistory(db: Database): Promise<void> {
  await sql`update parts set priced_at = ${new Date().toISOString()}`.execute(db);
}

export const prices: Statements = ({ id, int, text, strict }) => [
  ...['tax_class', 'shipping_class', 'priced_at'].map(
    (column) => `alter table parts add column ${column} ${text} not null default ''`,
  ),
  ...['sale_from', 'sale_until', 'sale_starts_at', 'sale_ends_at'].map(
    (column) => `alter table parts add column ${column} ${text}`,
  ),
  `alter table parts add column sale_price ${int} check (sale_price > 0)`,
  `alter table parts add column was_price ${int}`,
  `alter table parts add column breaks ${text} not null default '[]'`,
  startHistory,
  `create index parts_sale_start on parts (sale_starts_at) where sale_starts_at is not null`,
  `create index parts_sale_end on parts (sale_ends_at) where sale_ends_at is not null`,

  `create table past_prices (
    id ${id},
    part_id ${int} not null references parts,
    since ${text} not null,
    until ${text} not null,
    price ${int} not null,
    sale_price ${int},
    sale_starts_at ${text},
    sale_ends_at ${text}
  ) ${strict}`,
  `create index past_prices_part on past_prices (part_id, until)`,
];
