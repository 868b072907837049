import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { pageAddress } from '@motorcycle-parts/shared/site/pages/page-address';
import type { NewPage, PageEdit } from '@motorcycle-parts/shared/site/pages/page-schemas';
import { SAMPLE_ARTICLES } from '@motorcycle-parts/shared/site/pages/sample-articles';
import { withCatalogue } from '../../catalogue/parts/locks.ts';
import { slugOf } from '../../catalogue/parts/slug.ts';
import { countOf } from '../../platform/database/count.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { flag, now } from '../../platform/database/values.ts';
import { conflict, invalid, notFound } from '../../platform/http/refusal.ts';
import { reachMilestone } from '../../platform/settings/milestones.ts';
import { keepOldAddress } from '../redirects/store-redirects.ts';
import { allPages } from './find-pages.ts';
import type { PageRow } from './page-tables.ts';

// Pages change seldom, so they share the catalogue's lock, as the settings do.

async function requireFreeAddress(trx: Transaction, page: Pick<PageRow, 'kind' | 'slug'>): Promise<void> {
  const other = await allPages(trx)
    .where('kind', '=', page.kind)
    .where('slug', '=', page.slug)
    .executeTakeFirst();
  if (other) throw conflict('slug_taken', `${pageAddress(page)} is already the address of “${other.title}”.`);
}

async function requirePage(trx: Transaction, id: number): Promise<PageRow> {
  const row = await allPages(trx).where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound('page');
  return row;
}

export function addPage(
  db: Database,
  { kind = 'page', hidden = false, date, ...page }: NewPage,
): Promise<number> {
  return withCatalogue(db, async (trx) => {
    if ((await countOf(allPages(trx))) >= LIMITS.pages)
      throw conflict('too_many_pages', `A shop can have at most ${LIMITS.pages} pages and articles.`);
    const slug = page.slug || slugOf(page.title);
    await requireFreeAddress(trx, { kind, slug });
    const { id } = await trx
      .insertInto('pages')
      .values({ ...page, kind, slug, day: date, hidden: flag(hidden), updated_at: now() })
      .returning('id')
      .executeTakeFirstOrThrow();
    return id;
  });
}

export function changePage(db: Database, id: number, edit: PageEdit): Promise<PageRow> {
  const { ifVersion, date, hidden, ...changes } = edit;
  return withCatalogue(db, async (trx) => {
    const before = await requirePage(trx, id);
    if (ifVersion !== undefined && ifVersion !== before.version)
      throw conflict(
        'page_changed',
        'Someone else has changed this page since you opened it, so nothing was saved. Reload to see their text, or save again to replace it with yours.',
      );
    const slug = (changes.slug ?? before.slug) || slugOf(changes.title ?? before.title);
    if (before.kind === 'policy' && (hidden || slug !== before.slug))
      throw invalid(`Every shop has ${pageAddress(before)}, so it cannot be moved or hidden.`);
    if (slug !== before.slug) {
      const moved = { kind: before.kind, slug };
      await requireFreeAddress(trx, moved);
      if (!before.hidden) await keepOldAddress(trx, pageAddress(before), pageAddress(moved));
    }
    return trx
      .updateTable('pages')
      .set({
        ...changes,
        slug,
        day: date,
        hidden: hidden === undefined ? undefined : flag(hidden),
        is_plain: changes.body === undefined ? undefined : 0,
        sample: 0,
        version: before.version + 1,
        updated_at: now(),
      })
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow();
  });
}

export function deletePage(db: Database, id: number): Promise<void> {
  return withCatalogue(db, async (trx) => {
    const page = await requirePage(trx, id);
    if (page.kind === 'policy')
      throw invalid(`Every shop has ${pageAddress(page)}, so it cannot be deleted.`);
    await trx.deleteFrom('pages').where('id', '=', id).execute();
  });
}

/** Once for each shop, so that a deleted one stays deleted. */
export function addSampleArticlesOnce(db: Database): Promise<void> {
  return db.transaction().execute(async (trx) => {
    if (!(await reachMilestone(trx, 'articles'))) return;
    const sample = { kind: 'article', sample: 1, updated_at: now() } as const;
    await trx
      .insertInto('pages')
      .values(SAMPLE_ARTICLES.map(({ date: day, ...article }) => ({ ...article, day, ...sample })))
      .execute();
  });
}
