export const AFTER_LOGIN = '/purchase';

/** The login page's address, remembering the origin. `admin` makes the page say that an admin is needed. */
export function loginAddress(from: string, need?: 'admin'): string {
  return `/login?${new URLSearchParams({ from, ...(need && { need }) })}`;
}

/** Where to go after login: the origin if it is a path on this site, else `otherwise`. */
export function addressAfterLogin(from: string | null, otherwise = AFTER_LOGIN): string {
  const base = 'http://shop.invalid';
  if (!from?.startsWith('/')) return otherwise;
  try {
    const url = new URL(from, base);
    const leavesSite = url.origin !== base || url.pathname.startsWith('//');
    if (leavesSite || /^\/(login|signup)\/?$/.test(url.pathname)) return otherwise;
    return url.pathname + url.search + url.hash;
  } catch {
    return otherwise;
  }
}
