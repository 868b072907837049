import type { Statements } from '../column-types.ts';

export const counter: Statements = ({ int }) => [
  // SQLite cannot take "not null" off a column, so the column is replaced.
  `alter table order_lines rename column part_id to required_part_id`,
  `alter table order_lines add column part_id ${int} references parts`,
  `update order_lines set part_id = required_part_id`,
  `alter table order_lines drop column required_part_id`,
];
