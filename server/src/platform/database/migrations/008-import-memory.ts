import type { Statements } from '../column-types.ts';

export const importMemory: Statements = ({ text, strict }) => [
  `create table import_previews (digest ${text} primary key, previewed_at ${text} not null) ${strict}`,
  `alter table import_columns add column tax ${text} not null default '{}'`,
];
