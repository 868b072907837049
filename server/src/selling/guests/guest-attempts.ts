import type { Database } from '../../platform/database/tables.ts';
import type { Attempt, AttemptRow } from '../../platform/http/idempotency.ts';

/** The scope of guests' keys, where an account's id stands for other orders. */
export const GUESTS = 0;

/** The storefront's keys hold 128 random bits, so knowing one proves that the caller sent it. */
export function isRandomKey(key: string): boolean {
  return /^\d{12,20}-\d{12,20}$/.test(key);
}

/** Any other key may be one that another guest has chosen too, so it counts only together with her address. */
export function guestAttempt(attempt: Attempt, email: string): Attempt {
  return attempt && !isRandomKey(attempt.key) ? { ...attempt, key: `${email} ${attempt.key}` } : attempt;
}

/** What a guest made with this random key, and her token, which the lost answer would have brought. */
export async function guestAttemptWithKey(
  db: Database,
  key: string,
): Promise<(AttemptRow & { token: string | null }) | undefined> {
  if (!isRandomKey(key)) return undefined;
  return db
    .selectFrom('attempts')
    .innerJoin('orders', 'orders.id', 'attempts.made_id')
    .selectAll('attempts')
    .select('guest_token as token')
    .where((row) => row.and({ key, kind: 'order', scope: GUESTS }))
    .executeTakeFirst();
}
