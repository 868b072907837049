import type { Statements } from '../column-types.ts';

export const shop: Statements = ({ id, int, real, text, strict }) => [
  `create table settings (name ${text} primary key, value ${text} not null) ${strict}`,
  `create table milestones (name ${text} primary key, reached_at ${text} not null) ${strict}`,
  `create table rate_limits (
    key ${text} primary key,
    count ${int} not null,
    resets_at ${text} not null
  ) ${strict}`,

  `create table users (
    id ${id},
    email ${text} not null unique,
    name ${text} not null,
    role ${text} not null,
    password_hash ${text},
    search_text ${text} not null,
    created_at ${text} not null
  ) ${strict}`,
  `create index users_role on users (role)`,
  `create table tokens (
    hash ${text} primary key,
    kind ${text} not null,
    user_id ${int} references users,
    expires_at ${text} not null
  ) ${strict}`,
  `create index tokens_user on tokens (user_id)`,

  `create table parts (
    id ${id},
    slug ${text} not null unique,
    name ${text} not null,
    description ${text} not null,
    img ${text} not null,
    sku ${text} not null,
    brand ${text} not null,
    category ${text} not null,
    price ${int} not null check (price >= 0),
    minqty ${int} not null check (minqty >= 0),
    on_hand ${int} not null default 0 check (on_hand >= 0),
    reserved ${int} not null default 0 check (reserved >= 0),
    hidden ${int} not null,
    sample ${int} not null,
    name_key ${text} not null,
    search_text ${text} not null,
    created_at ${text} not null,
    deleted_at ${text}
  ) ${strict}`,
  `create index parts_name on parts (name_key, id)`,
  `create index parts_price on parts (price, id)`,
  `create index parts_sku on parts (sku)`,
  `create index parts_samples on parts (id) where sample = 1`,

  `create table orders (
    id ${id},
    user_id ${int} references users,
    cust_name ${text} not null,
    email ${text} not null,
    phone ${text} not null,
    currency ${text} not null,
    goods_total ${int} not null check (goods_total >= 0),
    grand_total ${int} not null check (grand_total >= 0),
    payment_status ${text} not null,
    fulfilment_status ${text} not null,
    held ${int} not null default 0,
    expires_at ${text},
    idempotency_key ${text},
    request_hash ${text},
    search_text ${text} not null,
    created_at ${text} not null,
    deleted_at ${text}
  ) ${strict}`,
  `create unique index orders_user on orders (user_id, idempotency_key)`,
  `create index orders_status on orders (fulfilment_status, payment_status)`,
  `create index orders_expiry on orders (expires_at) where expires_at is not null`,
  `create table order_lines (
    id ${id},
    order_id ${int} not null references orders,
    part_id ${int} not null references parts,
    name ${text} not null,
    sku ${text} not null,
    img ${text} not null,
    price ${int} not null check (price >= 0),
    quantity ${int} not null check (quantity > 0),
    refunded ${int} not null default 0 check (refunded between 0 and quantity),
    restocked ${int} not null default 0 check (restocked between 0 and quantity)
  ) ${strict}`,
  `create index order_lines_order on order_lines (order_id)`,
  `create table order_events (
    id ${id},
    order_id ${int} not null references orders,
    type ${text} not null,
    note ${text} not null,
    actor_id ${int} references users,
    created_at ${text} not null
  ) ${strict}`,
  `create index order_events_order on order_events (order_id)`,

  `create table payments (
    id ${id},
    order_id ${int} not null unique references orders,
    method ${text} not null,
    amount ${int} not null check (amount >= 0),
    reference ${text} not null,
    actor_id ${int} references users,
    created_at ${text} not null
  ) ${strict}`,

  `create table stock_movements (
    id ${id},
    part_id ${int} not null references parts,
    on_hand_change ${int} not null,
    reserved_change ${int} not null,
    reason ${text} not null,
    note ${text} not null,
    order_id ${int} references orders,
    actor_id ${int} references users,
    created_at ${text} not null
  ) ${strict}`,
  `create index stock_movements_part on stock_movements (part_id, id)`,

  `create table mails (
    id ${id},
    recipient ${text} not null,
    subject ${text} not null,
    content ${text} not null,
    attempts ${int} not null default 0,
    next_attempt_at ${text},
    last_error ${text},
    sent_at ${text},
    created_at ${text} not null
  ) ${strict}`,
  `create index mails_due on mails (next_attempt_at) where next_attempt_at is not null`,

  `create table reviews (
    id ${id},
    user_id ${int} references users,
    name ${text} not null,
    email ${text} not null,
    rating ${real} not null,
    comment ${text} not null,
    sample ${int} not null,
    search_text ${text} not null,
    created_at ${text} not null,
    deleted_at ${text}
  ) ${strict}`,
];
