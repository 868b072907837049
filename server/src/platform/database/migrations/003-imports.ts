import type { Statements } from '../column-types.ts';

export const imports: Statements = ({ id, int, text, strict }) => [
  `create table imports (
    id ${id},
    file_name ${text} not null,
    status ${text} not null,
    error ${text} not null,
    answers ${text} not null,
    plan ${text},
    attempt ${int} not null,
    next_batch ${int} not null,
    actor_id ${int} references users,
    created_at ${text} not null,
    touched_at ${text} not null
  ) ${strict}`,
  // The counts come before the long column, so that SQLite can add them up without reading it.
  `create table import_batches (
    import_id ${int} not null references imports on delete cascade,
    number ${int} not null,
    create_rows ${int} not null,
    update_rows ${int} not null,
    unchanged_rows ${int} not null,
    refuse_rows ${int} not null,
    warned_rows ${int} not null,
    planned ${text} not null,
    primary key (import_id, number)
  ) ${strict}`,
  `create table import_sources (
    source ${text} primary key,
    part_id ${int} not null references parts
  ) ${strict}`,
  `create table import_columns (signature ${text} primary key, choices ${text} not null) ${strict}`,
];
