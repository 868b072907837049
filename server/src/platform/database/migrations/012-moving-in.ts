import type { Statements } from '../column-types.ts';

export const movingIn: Statements = ({ id, int, text, strict }) => [
  `create table redirects (
    id ${id},
    address ${text} not null,
    address_key ${text} not null unique,
    part_id ${int} references parts on delete cascade,
    target ${text} not null,
    source ${text} not null,
    search_text ${text} not null,
    created_at ${text} not null
  ) ${strict}`,
  `create table missing_pages (
    id ${id},
    address ${text} not null unique,
    search_text ${text} not null,
    count ${int} not null,
    seen_at ${text} not null
  ) ${strict}`,

  `create table picture_copies (
    id ${id},
    link_key ${text} not null unique,
    link ${text} not null,
    status ${text} not null,
    copy ${text} not null default '',
    reason ${text} not null default '',
    attempts ${int} not null default 0,
    due_at ${text} not null,
    changed_at ${text} not null
  ) ${strict}`,
  `create index picture_copies_status on picture_copies (status, due_at, id)`,
  `create table picture_uses (
    link_key ${text} not null,
    part_id ${int} not null references parts on delete cascade,
    primary key (link_key, part_id)
  ) ${strict}`,
  `create table picture_revisions (revision ${int} primary key, last_edit ${int} not null) ${strict}`,

  `alter table users add column imported ${int} not null default 0`,
  `alter table users add column phone ${text} not null default ''`,
];
