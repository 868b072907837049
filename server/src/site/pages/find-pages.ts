import { markdownOf } from '@motorcycle-parts/shared/site/pages/markdown';
import { pageAddress } from '@motorcycle-parts/shared/site/pages/page-address';
import type { Page } from '@motorcycle-parts/shared/site/pages/page-schemas';
import type { SelectQueryBuilder } from 'kysely';
import type { Database, Tables } from '../../platform/database/tables.ts';
import type { PageRow } from './page-tables.ts';

export type Pages = SelectQueryBuilder<Tables, 'pages', PageRow>;

export function allPages(db: Database): Pages {
  return db.selectFrom('pages').selectAll();
}

/** Those that customers can read. */
export function publicPages(db: Database, { samples }: { samples: boolean }): Pages {
  const shown = allPages(db).where('hidden', '=', 0);
  return samples ? shown : shown.where('sample', '=', 0);
}

export async function hasTerms(db: Database): Promise<boolean> {
  const written = db.selectFrom('pages').select('id').where('body', '!=', '');
  return Boolean(
    await written.where((page) => page.and({ kind: 'policy', slug: 'terms' })).executeTakeFirst(),
  );
}

/** Where the checkout's link to the terms leads: to `/terms` once that is written, or else to a page of hers so named. */
export async function termsAddress(db: Database): Promise<string> {
  if (await hasTerms(db)) return '/terms';
  const own = await publicPages(db, { samples: false })
    .where('kind', '=', 'page')
    .where('slug', 'in', ['terms', 'terms-and-conditions', 'terms-of-service'])
    .orderBy('slug')
    .executeTakeFirst();
  return own ? pageAddress(own) : '';
}

export function pageView(row: PageRow): Page {
  const { kind, slug, title, picture, topic, version } = row;
  return {
    _id: String(row.id),
    kind,
    slug,
    title,
    body: row.is_plain ? markdownOf(row.body) : row.body,
    hidden: Boolean(row.hidden),
    picture,
    topic,
    date: row.day,
    address: pageAddress(row),
    sample: Boolean(row.sample),
    version,
    updatedAt: row.updated_at,
  };
}
