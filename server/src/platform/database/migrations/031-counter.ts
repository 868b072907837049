import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import type { Statements } from '../column-types.ts';

export const counter: Statements = ({ int, text, strict }) => [
  // SQLite cannot take "not null" off a column, so the column is replaced.
  `alter table order_lines rename column part_id to required_part_id`,
  `alter table order_lines add column part_id ${int} references parts`,
  `update order_lines set part_id = required_part_id`,
  `alter table order_lines drop column required_part_id`,

  `alter table payments add column tender ${text}`,
  `alter table payments add column tendered ${int}`,
  `alter table refunds add column tender ${text}`,
  `create index payments_time on payments (created_at)`,
  `create index refunds_time on refunds (created_at)`,
  `create index account_payments_day on account_payments (day)`,

  `create table seal_keys (secret ${text} not null) ${strict}`,
  async (db) => {
    await sql`insert into seal_keys values (${randomBytes(32).toString('hex')})`.execute(db);
  },
];
