import type { Statements } from '../column-types.ts';

export const kits: Statements = ({ id, int, text, strict }) => [
  `create table kits (
    id ${id},
    name ${text} not null,
    name_key ${text} not null,
    note ${text} not null default '',
    hidden ${int} not null default 0,
    sample ${int} not null default 0,
    lines ${text} not null
  ) ${strict}`,

  `create table kit_bikes (
    owner_id ${int} not null references kits on delete cascade,
    position ${int} not null,
    make ${text} not null,
    model ${text} not null,
    model_key ${text} not null,
    year_from ${int},
    year_to ${int},
    note ${text} not null,
    primary key (owner_id, position)
  ) ${strict}`,
  `create index kit_bikes_model on kit_bikes (model_key)`,
];
