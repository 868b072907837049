const OWNER_KEY = 'keptFor';
/** A sign-in that is under way needs these keys. Everything else in storage is treated as the previous user's. */
const SIGN_IN_KEYS = /^(accessToken|resetAsked|firebase:)/;

function forget(storage: Storage): void {
  for (const key of Object.keys(storage)) if (!SIGN_IN_KEYS.test(key)) storage.removeItem(key);
}

export function forgetTab(): void {
  forget(sessionStorage);
}

/** Removes what this browser holds of a person, such as her basket, bikes and unanswered requests. */
export function forgetBelongings(): void {
  forget(localStorage);
  forgetTab();
  // Browsers send this event only to the other tabs, and this one must hear of the change too.
  dispatchEvent(new Event('storage'));
}

export function belongingsOwner(): string | null {
  return localStorage.getItem(OWNER_KEY);
}

/** Marks what is in storage as this account's, and first clears it if it was another account's. */
export function keepFor(email: string): void {
  if ((belongingsOwner() ?? email) !== email) forgetBelongings();
  localStorage.setItem(OWNER_KEY, email);
}
