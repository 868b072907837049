import type { Statements } from '../column-types.ts';

/** The exceptions of price groups, and what an order keeps for the reverse charge. */
export const priceGroups: Statements = ({ int, text }) => [
  `alter table price_groups add column exceptions ${text} not null default '[]'`,
  `alter table price_groups add column revision ${int} not null default 0`,
  `create index users_price_group on users (price_group_id) where price_group_id is not null`,

  `alter table orders add column checked_vat_number ${text} not null default ''`,
  `alter table orders add column reverse_charge ${int} not null default 0`,
];
