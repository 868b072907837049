import type { AstroGlobal } from 'astro';
import { catalogueCookies } from '../garage/catalogue-cookie.ts';

export type View = 'grid' | 'list';

/** The name of the address's parameter that chooses the view, and of the cookie that remembers it. */
export const VIEW = 'view';

/** The view for a page that is being rendered. One that the address chooses is remembered for the next page. */
export function rememberedView({ url, cookies, response }: AstroGlobal): View {
  const chosen = url.searchParams.get(VIEW);
  const view = (chosen ?? cookies.get(VIEW)?.value) === 'list' ? 'list' : 'grid';
  if (chosen)
    for (const cookie of catalogueCookies(VIEW, view)) response.headers.append('set-cookie', cookie);
  return view;
}
