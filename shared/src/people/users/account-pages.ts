export const ACCOUNT_PAGES = {
  login: '/login',
  signup: '/signup',
  forgotPassword: '/forgot-password',
  resetPassword: '/reset-password',
  verifyEmail: '/verify-email',
} as const;

/** Only these pages may load Google's popup code. */
export function offersGoogle(path: string): boolean {
  return [ACCOUNT_PAGES.login, ACCOUNT_PAGES.signup].some((page) => page === path.replace(/\/$/, ''));
}
