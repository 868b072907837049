import type { Statements } from '../column-types.ts';

const CLUSTERED = { sqlite: ', without rowid', postgres: '' };

export const catalogue: Statements = ({ id, int, text, strict }, engine) => [
  `alter table parts add column universal ${int} not null default 0`,
  `alter table parts add column has_fitment ${int} not null default 0`,
  `alter table parts add column superseded_by ${int} references parts`,
  `alter table parts add column family ${text} not null default ''`,
  `alter table parts add column family_key ${text} not null default ''`,
  `alter table parts add column option_label ${text} not null default ''`,
  `alter table parts add column revision ${int} not null default 1`,
  `alter table parts drop column search_text`,
  `create index parts_revision on parts (revision, id)`,
  `create index parts_family on parts (family_key) where family_key <> ''`,
  `create index parts_superseded on parts (superseded_by) where superseded_by is not null`,
  `create index parts_scarce on parts (id, on_hand, reserved, minqty) where on_hand - reserved < minqty + 2`,

  `create table old_slugs (slug ${text} primary key, part_id ${int} not null references parts) ${strict}`,
  `create index old_slugs_part on old_slugs (part_id)`,

  // These two have no foreign key: a part's row is never removed, and an import would check it for every row.
  `create table part_numbers (
    part_id ${int} not null,
    position ${int} not null,
    number ${text} not null,
    number_key ${text} not null,
    primary key (part_id, position)
  ) ${strict} ${CLUSTERED[engine]}`,
  `create index part_numbers_key on part_numbers (number_key, part_id, position)`,

  `create table fitment (
    part_id ${int} not null,
    position ${int} not null,
    make ${text} not null,
    model ${text} not null,
    model_key ${text} not null,
    year_from ${int},
    year_to ${int} check (year_to >= year_from),
    note ${text} not null,
    primary key (part_id, position)
  ) ${strict} ${CLUSTERED[engine]}`,

  `create table garage_bikes (
    user_id ${int} not null references users on delete cascade,
    position ${int} not null,
    make ${text} not null,
    model ${text} not null,
    year ${int},
    primary key (user_id, position)
  ) ${strict}`,

  `create table search_misses (
    id ${id},
    query ${text} not null,
    query_key ${text} not null unique,
    count ${int} not null,
    searched_at ${text} not null
  ) ${strict}`,

  `create table restock_alerts (
    id ${id},
    part_id ${int} not null references parts,
    email ${text} not null,
    created_at ${text} not null,
    unique (part_id, email)
  ) ${strict}`,
];
