import type { Statements } from '../column-types.ts';

export const guests: Statements = ({ int, text }) => [
  // SQLite cannot take "not null" off a column, so the column is replaced.
  `alter table orders rename column placed_by to placed_by_user`,
  `alter table orders add column placed_by ${int} references users`,
  `update orders set placed_by = placed_by_user`,
  `alter table orders drop column placed_by_user`,
  ...['billing_address', 'guest_token', 'guest_network'].map(
    (column) => `alter table orders add column ${column} ${text}`,
  ),
  ...['company', 'vat_number', 'note'].map(
    (column) => `alter table orders add column ${column} ${text} not null default ''`,
  ),
  `create unique index orders_guest_token on orders (guest_token) where guest_token is not null`,
  `create index orders_guest_email on orders (email) where guest_token is not null`,
  `create index orders_guest_network on orders (guest_network) where guest_network is not null`,
];
