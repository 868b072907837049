import { api } from '../api/client.ts';
import type { Outcome } from './attempt-schemas.ts';

const PREFIX = 'attempt:';
/** A request that has not arrived after a day never will. */
const OPEN_FOR_MS = 86_400_000;

/** A request whose answer has not come. It is in local storage, so that a reload or another tab knows of it. */
export interface Attempt {
  /** Its Idempotency-Key. */
  key: string;
  form: string;
  /** What it was about, such as the parts ordered. The form's next request about any of them is its retry. */
  subjects: string[];
  sentAt: number;
}

export type CheckedAttempt = Attempt & Outcome;

export function rememberAttempt({ key, form, subjects, sentAt }: Attempt): void {
  localStorage.setItem(PREFIX + key, JSON.stringify({ key, form, subjects, sentAt }));
}

export function forgetAttempt({ key }: Attempt): void {
  localStorage.removeItem(PREFIX + key);
}

function readAttempt(name: string): Attempt[] {
  try {
    const attempt: Attempt = JSON.parse(localStorage.getItem(name) ?? '');
    return name === PREFIX + attempt.key && Array.isArray(attempt.subjects) ? [attempt] : [];
  } catch {
    return [];
  }
}

export function unansweredAttempts(...forms: string[]): Attempt[] {
  return Object.keys(localStorage)
    .filter((name) => name.startsWith(PREFIX))
    .flatMap(readAttempt)
    .filter(({ form }) => forms.includes(form));
}

/**
 * Asks the server what came of the attempt. It is forgotten if its result was undone, or if it is too old to
 * arrive.
 */
export async function checkAttempt(attempt: Attempt): Promise<CheckedAttempt> {
  const outcome = await api<Outcome>(`/attempts?key=${encodeURIComponent(attempt.key)}`);
  const lapsed = outcome.state === 'open' && attempt.sentAt < Date.now() - OPEN_FOR_MS;
  if (outcome.state === 'void' || lapsed) forgetAttempt(attempt);
  return { ...attempt, ...outcome };
}

/**
 * The requests of these forms that succeeded though no answer arrived. Forget each once the user has been told.
 */
export async function unheardSuccesses(...forms: string[]): Promise<CheckedAttempt[]> {
  const checked = await Promise.all(unansweredAttempts(...forms).map(checkAttempt));
  return checked.filter(({ state }) => state === 'done');
}
