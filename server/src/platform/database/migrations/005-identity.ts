import type { Statements } from '../column-types.ts';

export const identity: Statements = ({ int, text }) => [
  `alter table users add column email_status ${text} not null default 'unverified'`,
  `alter table users add column firebase_id ${text}`,
  `alter table users add column earliest_sign_in ${int} not null default 0`,
  `create unique index users_firebase on users (firebase_id)`,
];
