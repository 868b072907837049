const OWNER_KEY = 'keptFor';
/** What belongs to a sign-in that is under way. All else in storage is taken to be the last person's. */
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
  // The browser only tells the other tabs.
  dispatchEvent(new Event('storage'));
}

export function belongingsOwner(): string | null {
  return localStorage.getItem(OWNER_KEY);
}

/** Belongings outlast a session that expires, but never pass to another account. */
export function keepFor(email: string): void {
  if ((belongingsOwner() ?? email) !== email) forgetBelongings();
  localStorage.setItem(OWNER_KEY, email);
}
