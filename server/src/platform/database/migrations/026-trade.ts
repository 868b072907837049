import type { Statements } from '../column-types.ts';

/** Trade customers' terms, orders on account, and the ledger of their invoices and payments. */
export const trade: Statements = ({ id, int, text, strict }) => [
  `create table price_groups (
    id ${id},
    name ${text} not null,
    percent ${int} not null
  ) ${strict}`,

  `alter table users add column price_group_id ${int} references price_groups`,
  `alter table users add column terms_days ${int} not null default 30`,
  ...['trade', 'credit_limit', 'account_stopped', 'vat_checked', 'shows_net'].map(
    (column) => `alter table users add column ${column} ${int} not null default 0`,
  ),
  ...['company', 'vat_number'].map(
    (column) => `alter table users add column ${column} ${text} not null default ''`,
  ),

  ...['on_account', 'account_invoiced', 'account_due'].map(
    (column) => `alter table orders add column ${column} ${int} not null default 0`,
  ),
  `alter table orders add column reference ${text} not null default ''`,
  `create index orders_on_account on orders (user_id) where on_account = 1`,

  `create table account_items (
    invoice_id ${int} not null primary key references invoices,
    user_id ${int} not null references users,
    order_id ${int} not null references orders,
    due_on ${text} not null,
    total ${int} not null,
    credited ${int} not null default 0,
    open ${int} not null check (open >= 0)
  ) ${strict}`,
  `create index account_items_user on account_items (user_id, invoice_id)`,
  `create index account_items_order on account_items (order_id)`,

  `create table account_payments (
    id ${id},
    user_id ${int} not null references users,
    amount ${int} not null,
    tender ${text} not null,
    reference ${text} not null,
    day ${text} not null,
    reverses_id ${int} unique references account_payments,
    actor_id ${int} references users,
    created_at ${text} not null
  ) ${strict}`,
  `create index account_payments_user on account_payments (user_id)`,
];
