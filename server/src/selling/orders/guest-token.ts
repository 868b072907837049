import { randomBytes } from 'node:crypto';
import { prepared } from '../../platform/database/prepared.ts';
import type { Database } from '../../platform/database/tables.ts';

// Unlike a session's, this token is stored as it is, because every later mail about the order carries it. It opens
// nothing but the row that holds it.

export function newGuestToken(): string {
  return randomBytes(32).toString('base64url');
}

const selectOrder = prepared((db, { token }: { token: string }) =>
  db.selectFrom('orders').select('id').where('guest_token', '=', token),
);

export async function orderOfGuestToken(db: Database, token: string): Promise<number | undefined> {
  return (await selectOrder(db, { token }))[0]?.id;
}
