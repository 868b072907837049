import type { Statements } from '../column-types.ts';

export const searchIndex: Statements = ({ int, text, strict }, engine) => [
  `create table index_blocks (
    number ${int} primary key,
    stamp ${text} not null,
    data ${engine === 'sqlite' ? 'blob' : 'bytea'} not null
  ) ${strict}`,
  // The blocks are compressed already.
  ...(engine === 'postgres' ? ['alter table index_blocks alter column data set storage external'] : []),
  // Search keeps stock and prices in memory, and nothing else reads parts by them.
  'drop index parts_unusual',
  'drop index parts_price',
];
