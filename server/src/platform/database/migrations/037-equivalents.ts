import type { Statements } from '../column-types.ts';

export const equivalents: Statements = ({ int, text, strict }) => [
  `create table false_matches (
    part_id ${int} not null references parts,
    other_id ${int} not null references parts,
    primary key (part_id, other_id)
  ) ${strict}`,

  `alter table enquiries add column vin ${text} not null default ''`,
  `alter table enquiries add column diagram ${text}`,
  `alter table enquiries add column quote_id ${int} references sales_quotes on delete set null`,
  `create index enquiries_quote on enquiries (quote_id) where quote_id is not null`,
];
