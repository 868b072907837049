import type { Statements } from '../column-types.ts';

export const lists: Statements = ({ id, int, text, strict }) => [
  `create table saved_lists (
    id ${id},
    user_id ${int} not null references users,
    name ${text} not null,
    lines ${text} not null,
    saved_at ${text} not null
  ) ${strict}`,
  `create index saved_lists_user on saved_lists (user_id)`,

  `create table enquiries (
    id ${id},
    user_id ${int} references users,
    name ${text} not null,
    email ${text} not null,
    email_proven ${int} not null,
    part_id ${int} references parts,
    lines ${text} not null,
    bike ${text} not null,
    message ${text} not null,
    status ${text} not null,
    answer ${text} not null default '',
    actor_id ${int} references users,
    repeat_key ${text} not null,
    search_text ${text} not null,
    created_at ${text} not null,
    handled_at ${text}
  ) ${strict}`,
  `create unique index enquiries_open on enquiries (repeat_key) where status = 'open'`,
  `create index enquiries_created on enquiries (created_at)`,
];
