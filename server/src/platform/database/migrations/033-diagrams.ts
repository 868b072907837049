import type { Statements } from '../column-types.ts';

export const diagrams: Statements = ({ id, int, text, strict }) => [
  `create table diagrams (
    id ${id},
    name ${text} not null,
    name_key ${text} not null,
    image ${text} not null,
    width ${int},
    height ${int},
    note ${text} not null default '',
    hidden ${int} not null default 0,
    sample ${int} not null default 0,
    row_count ${int} not null default 0,
    unplaced ${int} not null default 0,
    version ${int} not null default 1
  ) ${strict}`,

  `create table diagram_items (
    diagram_id ${int} not null references diagrams on delete cascade,
    position ${int} not null,
    ref ${text} not null,
    part_id ${int} references parts,
    number ${text} not null,
    number_key ${text} not null,
    name ${text} not null,
    quantity ${int} not null,
    remark ${text} not null,
    spots ${text} not null,
    primary key (diagram_id, position)
  ) ${strict}`,
  `create index diagram_items_part on diagram_items (part_id)`,
  `create index diagram_items_number on diagram_items (number_key)`,

  `create table diagram_bikes (
    owner_id ${int} not null references diagrams on delete cascade,
    position ${int} not null,
    make ${text} not null,
    model ${text} not null,
    model_key ${text} not null,
    year_from ${int},
    year_to ${int},
    note ${text} not null,
    primary key (owner_id, position)
  ) ${strict}`,
  `create index diagram_bikes_model on diagram_bikes (model_key)`,
];
