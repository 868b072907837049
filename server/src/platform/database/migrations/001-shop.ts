import type { Statements } from '../column-types.ts';

export const shop: Statements = ({ id, int, real, text, strict }) => [
  `create table settings (name ${text} primary key, value ${text} not null) ${strict}`,
  `create table milestones (name ${text} primary key, reached_at ${text} not null) ${strict}`,
  `create table texts (name ${text} primary key, text ${text} not null) ${strict}`,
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
    blocked ${int} not null default 0,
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

  `create table addresses (user_id ${int} primary key references users, address ${text} not null) ${strict}`,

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
    part_id ${int} references parts,
    hidden ${int} not null default 0,
    rating ${real} not null,
    comment ${text} not null,
    sample ${int} not null,
    search_text ${text} not null,
    created_at ${text} not null,
    deleted_at ${text}
  ) ${strict}`,
  `create index reviews_part on reviews (part_id)`,
];
