export const AFTER_LOGIN = '/purchase';

/** The login page's address, remembering the origin. `admin` makes the page say that an admin is needed. */
export function loginAddress(from: string, need?: 'admin'): string {
  return `/login?${new URLSearchParams({ from, ...(need && { need }) })}`;
}

/** Where to go after login: the origin if it is a path on this site, else the purchase page. */
export function addressAfterLogin(from: string | null): string {
  const base = 'http://shop.invalid';
  if (!from?.startsWith('/')) return AFTER_LOGIN;
  try {
    const url = new URL(from, base);
    const leavesSite = url.origin !== base || url.pathname.startsWith('//');
    if (leavesSite || /^\/(login|signup)\/?$/.test(url.pathname)) return AFTER_LOGIN;
    return url.pathname + url.search + url.hash;
  } catch {
    return AFTER_LOGIN;
  }
}
