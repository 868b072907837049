import type { Statements } from '../column-types.ts';

const COLUMNS = 'kind, scope, key, request_hash, actor_id, made_id';

export const attempts: Statements = ({ int, text, strict }) => [
  `create table attempts (
    kind ${text} not null,
    scope ${int} not null,
    key ${text} not null,
    request_hash ${text} not null,
    actor_id ${int} references users,
    made_id ${int} not null,
    primary key (key, kind, scope)
  ) ${strict}`,
  ...[
    ['orders', `'order', placed_by, idempotency_key, request_hash, placed_by, id`],
    ['refunds', `'refund', order_id, idempotency_key, request_hash, actor_id, id`],
    ['stock_movements', `'stock', part_id, idempotency_key, request_hash, actor_id, part_id`],
  ].map(
    ([table, values]) =>
      `insert into attempts (${COLUMNS}) select ${values} from ${table} where idempotency_key is not null`,
  ),
  `drop index orders_attempt`,
  `drop index refunds_attempt`,
  ...['orders', 'refunds', 'stock_movements'].flatMap((table) => [
    `alter table ${table} drop column idempotency_key`,
    `alter table ${table} drop column request_hash`,
  ]),
];
