import { button, fill } from '../storefront/helpers.ts';
import { expect } from '../support/test.ts';

export const RIDER = { name: 'Test Rider', email: 'rider@example.com', password: 'rider-password' };
export const tokenOf = (page) => page.evaluate(() => localStorage.getItem('accessToken'));

export async function signUp(page, { name, email, password }) {
  await page.goto('/signup');
  await fill(page, { Name: name, Email: email, Password: password });
  await button(page, 'Sign Up').click();
}

export async function signOut(page) {
  // A call that the page is still making, such as for the garage, would meet an ended token.
  await page.waitForLoadState('networkidle');
  await button(page, 'SignOut').click();
  await expect(page).toHaveURL(/\/login/);
}

/** Where Firebase keeps a signed-in user in this browser. */
export function keptIn(page) {
  return page.evaluate(async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const keys = { localStorage: Object.keys(localStorage), sessionStorage: Object.keys(sessionStorage) };
    for (const { name } of (await window.indexedDB?.databases()) ?? []) {
      if (name !== 'firebaseLocalStorageDb') continue;
      const database = await result(indexedDB.open(name));
      const [store] = database.objectStoreNames;
      keys.indexedDB = await result(database.transaction(store).objectStore(store).getAllKeys());
      database.close();
    }
    return Object.keys(keys).filter((place) =>
      keys[place].some((key) => key.startsWith('firebase:authUser')),
    );
  });
}
