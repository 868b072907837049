const YEAR_SECONDS = 31_536_000;

/** The cookies that give a value to the catalogue's pages, and to no other. An empty value removes them. */
export function catalogueCookies(name: string, value: string): string[] {
  return ['/parts', '/categories', '/bikes', '/diagrams'].map(
    (path) => `${name}=${value};path=${path};samesite=lax;max-age=${value ? YEAR_SECONDS : 0}`,
  );
}

export function writeCatalogueCookie(name: string, value: string): void {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS, and may finish after the next page is asked for
  for (const cookie of catalogueCookies(name, value)) document.cookie = cookie;
}
