import type { Statements } from '../column-types.ts';

export const reminders: Statements = ({ id, int, text, strict }) => [
  `create table statement_mails (
    id ${id},
    user_id ${int} not null references users,
    kind ${text} not null,
    day ${text} not null,
    actor_id ${int} references users
  ) ${strict}`,
  `create index statement_mails_user on statement_mails (user_id, kind, day)`,

  // Who owes what is read from these alone, however many invoices have been settled.
  `create index account_items_open on account_items (user_id, due_on, open) where open > 0`,
  `create index account_items_total on account_items (user_id, total)`,
];
