import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { perDatabase } from '../../platform/database/per-database.ts';
import { readerOf } from '../../platform/database/reader.ts';
import type { Database } from '../../platform/database/tables.ts';
import { visibleParts } from '../parts/find-parts.ts';
import { partViews } from '../parts/part-view.ts';
import { readBuyersTerms } from '../parts/sale-terms.ts';
import { isLargeIndexLoading } from './current-index.ts';
import type { Search } from './search-parts.ts';

const counted = perDatabase((): { revision?: number; total?: Promise<number> } => ({}));

/** Counting takes a look at every part, so requests share a count for as long as no part changes. */
function countVisible(db: Database, revision: number): Promise<number> {
  const kept = counted(db);
  if (kept.total && kept.revision === revision) return kept.total;
  kept.revision = revision;
  kept.total = visibleParts(readerOf(db))
    .clearSelect()
    .select(({ fn }) => fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow()
    .then(({ total }) => total);
  kept.total.catch(() => {
    kept.total = undefined;
  });
  return kept.total;
}

/**
 * While a large catalogue's index is being loaded, the database gives the plain list, which the home page shows. It is
 * undefined at other times, and for any other list.
 */
export async function earlyList(
  db: Database,
  { filter = {}, sort, range: [first, last], bike, buyer }: Search,
  seesStock: boolean,
): Promise<{ parts: Part[]; total: number } | undefined> {
  if (sort || Object.keys(filter).length > 0 || !(await isLargeIndexLoading(db))) return undefined;
  const terms = await readBuyersTerms(db, buyer);
  const page = visibleParts(readerOf(db))
    .orderBy('id')
    .offset(first)
    .limit(last + 1 - first);
  const [rows, total] = await Promise.all([page.execute(), countVisible(db, terms.revision)]);
  return { parts: await partViews(db, rows, { terms, seesStock, bike }), total };
}
