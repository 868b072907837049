import type { ApiAnswer } from '../../platform/api/api-answer.ts';
import type { Preview, Site } from './site-schemas.ts';

/** What the server hands to a page that Astro renders. */
export interface Locals {
  site: Site;
  /** A GET under /api, made inside the shop's server. Only pages that are rendered on demand have it. */
  callApi?: (path: string) => Promise<ApiAnswer>;
  /** The unsaved page that a preview shows. */
  draft?: Preview['page'];
}

/** What the storefront's build exports. */
export interface Renderer {
  /** The names of the cookies that pages read. `render` is given no others. */
  cookies: string[];
  /** Renders a page for one visitor. */
  render(request: Request, locals: Locals): Promise<Response>;
  /** Renders the pages that are the same for everyone, and gives them by file name. */
  renderAll(site?: Site): Promise<Record<string, string>>;
  renderPreview(path: string, locals: Locals): Promise<string>;
}

/** Ready-made pages hold this address, and the server puts the shop's own in its place as it sends them. */
export const BUILT_ORIGIN = 'https://shop.invalid';
