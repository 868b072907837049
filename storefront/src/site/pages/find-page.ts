import type { PageKind } from '@motorcycle-parts/shared/site/pages/page-address';
import type { Page } from '@motorcycle-parts/shared/site/pages/page-schemas';
import type { AstroGlobal } from 'astro';
import { read } from '../../platform/api/page-api.ts';

export type ShownPage = Pick<Page, 'kind' | 'slug' | 'title' | 'body' | 'picture' | 'topic' | 'date'>;

const BLANK = { slug: '', title: '', body: '', picture: '', topic: '', date: '' };

/** The page at this address, or the draft that a preview shows. */
export async function findPage(
  astro: AstroGlobal,
  kind: PageKind,
  slug = '',
): Promise<ShownPage | undefined> {
  const { draft } = astro.locals;
  if (draft) return { ...BLANK, ...draft };
  const filter = JSON.stringify({ kind, slug: slug.normalize().toLowerCase() });
  return (await read<Page[]>(astro, `/pages?${new URLSearchParams({ filter })}`))[0];
}
