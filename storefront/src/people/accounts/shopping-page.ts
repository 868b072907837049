import { AFTER_LOGIN } from '@motorcycle-parts/shared/people/users/login-address';

/** Where a customer goes on to once she is in. Page.astro names another page if the menus do not offer that one. */
export function shoppingPage(): string {
  return document.documentElement.dataset.shoppingPage ?? AFTER_LOGIN;
}
