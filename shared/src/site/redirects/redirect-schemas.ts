/** Where a redirect came from: an import of parts, a file of redirects, the owner, or a page that was renamed. */
export const REDIRECT_SOURCES = ['import', 'file', 'owner', 'renamed'] as const;

export type RedirectSource = (typeof REDIRECT_SOURCES)[number];
