import { addressWords } from '@motorcycle-parts/shared/platform/text/address-words';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { sql } from 'kysely';
import type { Statements } from '../column-types.ts';
import type { Database } from '../tables.ts';

/** Makes a top-level category of each name in use. Spellings that differ in case or accents share the commonest. */
async function makeCategories(db: Database): Promise<void> {
  const { rows } = await sql<{ name: string }>`
    select category as name from parts where category <> '' and deleted_at is null
    group by category order by count(*) desc, category`.execute(db);
  const keys = new Set<string>();
  const slugs = new Set<string>();
  for (const { name } of rows) {
    const key = fold(name);
    if (!keys.has(key)) {
      const plain = addressWords(name) || 'category';
      let slug = plain;
      for (let number = 2; slugs.has(slug); number++) slug = `${plain}-${number}`;
      keys.add(key);
      slugs.add(slug);
      await sql`insert into categories (name, name_key, slug, revision) values (${name}, ${key}, ${slug}, 1)`.execute(
        db,
      );
    }
    await sql`update parts
      set category_id = (select id from categories where name_key = ${key}), category_path = ${JSON.stringify([name])}
      where category = ${name} and deleted_at is null`.execute(db);
  }
}

const ONE_IMAGE = {
  sqlite: `json_array(json_object('url', img, 'alt', ''))`,
  postgres: `'[{"url":' || to_json(img)::text || ',"alt":""}]'`,
};

export const partDetails: Statements = ({ id, int, text, strict }, engine) => [
  `create table categories (
    id ${id},
    parent_id ${int} references categories,
    name ${text} not null,
    name_key ${text} not null,
    slug ${text} not null,
    description ${text} not null default '',
    img ${text} not null default '',
    revision ${int} not null
  ) ${strict}`,
  `create index categories_revision on categories (revision)`,
  `create table old_category_addresses (
    path_key ${text} primary key,
    address ${text} not null,
    name_key ${text} not null,
    category_id ${int} not null references categories on delete cascade
  ) ${strict}`,

  `alter table parts add column images ${text} not null default '[]'`,
  `alter table parts add column barcode ${text} not null default ''`,
  `alter table parts add column weight ${int} check (weight >= 0)`,
  `alter table parts add column cost ${int} check (cost >= 0)`,
  `alter table parts add column category_id ${int} references categories`,
  `alter table parts add column category_path ${text} not null default '[]'`,
  `update parts set images = ${ONE_IMAGE[engine]} where img <> ''`,

  `create index parts_category_name on parts (category)`,
  makeCategories,
  `drop index parts_category_name`,
  `create index parts_category on parts (category_id) where category_id is not null`,
];
