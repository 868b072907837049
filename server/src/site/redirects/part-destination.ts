import { visibleParts } from '../../catalogue/parts/find-parts.ts';
import { newestReplacement } from '../../catalogue/parts/part-detail.ts';
import type { PartRow } from '../../catalogue/parts/part-tables.ts';
import type { Database } from '../../platform/database/tables.ts';

export interface Destination {
  address: string;
  /** False for a stand-in, which search engines should not remember because the part may come back. */
  permanent: boolean;
}

export function partPath({ slug }: { slug: string }): string {
  return `/parts/${slug}`;
}

async function standInFor(db: Database, part: PartRow): Promise<string | undefined> {
  const firstWith = (column: 'family_key' | 'category', value: string) =>
    value ? visibleParts(db).where(column, '=', value).orderBy('id').limit(1).executeTakeFirst() : undefined;
  const other = (await newestReplacement(db, part))[0] ?? (await firstWith('family_key', part.family_key));
  if (other) return partPath(other);
  const { category } = part;
  return (await firstWith('category', category)) && `/parts?${new URLSearchParams({ category })}`;
}

/** A part's page. For one that is hidden or deleted: its replacement, another of its sizes, or its category. */
export async function partDestination(db: Database, partId: number): Promise<Destination | undefined> {
  const part = await db.selectFrom('parts').selectAll().where('id', '=', partId).executeTakeFirstOrThrow();
  if (!part.hidden && !part.deleted_at) return { address: partPath(part), permanent: true };
  const address = await standInFor(db, part);
  return address ? { address, permanent: false } : undefined;
}
