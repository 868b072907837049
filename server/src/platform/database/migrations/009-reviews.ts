import type { Statements } from '../column-types.ts';

export const reviews: Statements = ({ text }, engine) => {
  // The first line of both search texts is the folded name.
  const lineEnd = engine === 'sqlite' ? 'instr(search_text, char(10))' : 'strpos(search_text, chr(10))';
  return [
    `alter table users add column name_key ${text} not null default ''`,
    `update users set name_key = substr(search_text, 1, ${lineEnd} - 1)`,
    `update reviews set search_text = substr(search_text, ${lineEnd} + 1) where user_id is not null`,
    `create index reviews_author on reviews (user_id, part_id, id)`,
  ];
};
