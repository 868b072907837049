import type { Statements } from '../column-types.ts';

export const paper: Statements = ({ id, int, text, strict }) => [
  `insert into pages (kind, slug, title, body, is_plain, updated_at)
    values ('policy', 'terms', 'Terms', '', 1, '${new Date().toISOString()}')`,
  `create table withdrawals (
    id ${id},
    order_id ${int} references orders (id),
    name ${text} not null,
    reference ${text} not null,
    email ${text} not null,
    repeat_key ${text} not null,
    created_at ${text} not null,
    handled_at ${text}
  ) ${strict}`,
  `create index withdrawals_order on withdrawals (order_id)`,
  `create unique index withdrawals_open on withdrawals (repeat_key) where handled_at is null`,
];
