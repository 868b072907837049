import { refreshAccount } from '@motorcycle-parts/shared/people/users/sign-in';
import {
  onSessionChange,
  storedAccount,
  storedToken,
} from '@motorcycle-parts/shared/platform/session/session';
import { writeCatalogueCookie } from '../../catalogue/garage/catalogue-cookie.ts';
import { followAccount, storedGarage, writeBikeCookie } from '../../catalogue/garage/garage-storage.ts';
import { OWN_PRICES_COOKIE } from '../../catalogue/prices/own-prices.ts';
import { signOutOnRequest, watchSignOuts } from '../../people/sessions/sign-out.ts';
import { all, one } from '../../platform/browser/elements.ts';

function showAccount(): void {
  const account = storedAccount();
  const state = account ? 'signed-in' : 'signed-out';
  for (const element of all('[data-show]')) element.hidden = element.dataset.show !== state;
  one('#account-name').textContent = account?.name ?? '';
  one('#account-email').textContent = account?.email ?? '';
  writeCatalogueCookie(OWN_PRICES_COOKIE, account?.isTrade ? 'own' : '');
}

function startMenu(): void {
  const button = one('#menu-button');
  const isOpen = (): boolean => button.getAttribute('aria-expanded') === 'true';
  const setOpen = (open: boolean): void => button.setAttribute('aria-expanded', String(open));
  const closeFromOutside = ({ target }: Event): void => {
    if (target instanceof Element && !target.closest('#menu, #menu-button')) setOpen(false);
  };

  button.addEventListener('click', () => setOpen(!isOpen()));
  addEventListener('click', closeFromOutside);
  addEventListener('focusin', closeFromOutside);
  addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape' || !isOpen()) return;
    setOpen(false);
    button.focus();
  });
}

function startGarage(): void {
  followAccount();
  onSessionChange(followAccount);
  writeBikeCookie();
  if (storedGarage().arriving)
    import('../../catalogue/garage/garage.ts').then(({ syncGarage }) => syncGarage());
}

export function startHeader(): void {
  watchSignOuts();
  startGarage();
  startMenu();
  showAccount();
  onSessionChange(showAccount);
  one('#sign-out').addEventListener('click', async () => {
    await signOutOnRequest();
    one('#log-in').focus();
  });
  // The API client ends the session if the token has expired. After any other failure, the stored account
  // stays on show.
  if (storedToken()) refreshAccount().catch(() => undefined);
}
