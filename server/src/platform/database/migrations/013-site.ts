import type { Statements } from '../column-types.ts';

export const site: Statements = ({ id, int, text, strict }) => [
  `create table pages (
    id ${id},
    kind ${text} not null,
    slug ${text} not null,
    title ${text} not null,
    body ${text} not null,
    is_plain ${int} not null default 0,
    picture ${text} not null default '',
    topic ${text} not null default '',
    day ${text} not null default '',
    hidden ${int} not null default 0,
    sample ${int} not null default 0,
    version ${int} not null default 1,
    updated_at ${text} not null,
    unique (kind, slug)
  ) ${strict}`,
  ...['Contact', 'Returns', 'Privacy'].map(
    (title) => `insert into pages (kind, slug, title, body, is_plain, updated_at) values (
      'policy', lower('${title}'), '${title}',
      coalesce((select text from texts where name = lower('${title}')), ''), 1, '${new Date().toISOString()}'
    )`,
  ),
  'drop table texts',
  `create table render_failures (instance ${text} primary key, failed_at ${text} not null) ${strict}`,
];
