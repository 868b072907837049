import { belongingsOwner, keepFor } from './belongings.ts';
import { forgetFirebase } from './forget-firebase.ts';

const TOKEN_KEY = 'accessToken';
const ACCOUNT_KEY = 'account';
const CHANGED = 'sessionchange';

/** Kept beside the token so that pages can greet the user at once. It grants nothing. */
export interface Account {
  name: string;
  email: string;
  /** Her prices may differ from the public's. */
  isTrade?: boolean;
}

/** A user as the API answers her. */
type Answered = Account & { trade?: object };

let parsed: { text: string | null; account: Account | null } = { text: null, account: null };

export function storedToken(): string | null {
  return localStorage.getItem(TOKEN_KEY);
}

function parseAccount(text: string | null): Account | null {
  try {
    const { name, email, isTrade } = JSON.parse(text ?? '');
    return typeof name === 'string' && typeof email === 'string' ? { name, email, isTrade } : null;
  } catch {
    return null;
  }
}

/** Returns the same object until the account changes, as useSyncExternalStore needs. */
export function storedAccount(): Account | null {
  const text = storedToken() && localStorage.getItem(ACCOUNT_KEY);
  if (text !== parsed.text) parsed = { text, account: parseAccount(text) };
  return parsed.account;
}

export function storeAccount({ name, email, trade }: Answered): void {
  keepFor(email);
  localStorage.setItem(ACCOUNT_KEY, JSON.stringify({ name, email, isTrade: trade && true }));
  dispatchEvent(new Event(CHANGED));
}

export function startSession(token: string, account: Answered): void {
  localStorage.setItem(TOKEN_KEY, token);
  storeAccount(account);
}

export function endSession(): void {
  void forgetFirebase();
  localStorage.removeItem(TOKEN_KEY);
  localStorage.removeItem(ACCOUNT_KEY);
  dispatchEvent(new Event(CHANGED));
}

/** `pageshow` covers the Back button, which can restore a page that was frozen during a sign-in or sign-out. */
const EVENTS = [CHANGED, 'storage', 'pageshow'];

/** Calls back on a change in this tab or another. Returns a function that unsubscribes. */
export function onSessionChange(listener: () => void): () => void {
  for (const event of EVENTS) addEventListener(event, listener);
  return () => {
    for (const event of EVENTS) removeEventListener(event, listener);
  };
}

/** Calls back when someone signs out or another takes her place, in any tab, but not when a session expires. */
export function onPersonLeft(listener: () => void): () => void {
  let last = belongingsOwner();
  return onSessionChange(() => {
    const before = last;
    last = belongingsOwner();
    if (before && before !== last) listener();
  });
}
