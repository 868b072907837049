import type { Statements } from '../column-types.ts';

/** Applications for trade terms, a trade customer's invoice address, and the team's notes on customers. */
export const applications: Statements = ({ id, int, text, strict }) => [
  `create table trade_applications (
    user_id ${int} not null primary key references users,
    status ${text} not null,
    company ${text} not null,
    phone ${text} not null,
    vat_number ${text} not null,
    billing_address ${text},
    message ${text} not null,
    reason ${text} not null,
    created_at ${text} not null
  ) ${strict}`,
  `alter table users add column billing_address ${text}`,
  `create table customer_notes (
    id ${id},
    user_id ${int} not null references users,
    text ${text} not null,
    author_id ${int} not null references users,
    created_at ${text} not null
  ) ${strict}`,
  `create index customer_notes_user on customer_notes (user_id)`,
];
