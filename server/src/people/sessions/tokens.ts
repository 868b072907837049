import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { deleteInTurns } from '../../platform/database/delete-in-turns.ts';
import { prepared } from '../../platform/database/prepared.ts';
import type { Database } from '../../platform/database/tables.ts';
import { DAY, fromNow, HOUR, MINUTE, now } from '../../platform/database/values.ts';
import { digestOf } from '../../platform/digest.ts';
import type { Job } from '../../platform/jobs/jobs.ts';
import type { Shop } from '../../platform/shop.ts';
import type { UserRow } from '../users/user-tables.ts';

export type TokenKind =
  'session' | 'proof' | 'owner_setup' | 'owner_proof' | 'reset_password' | 'verify_email';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    tokens: { hash: string; kind: TokenKind; user_id: number | null; expires_at: string };
  }
}

const LIFETIMES: Record<TokenKind, number> = {
  session: 30 * DAY,
  proof: 5 * MINUTE,
  owner_setup: DAY,
  owner_proof: 5 * MINUTE,
  reset_password: HOUR,
  verify_email: DAY,
};

/** Only its digest is stored, so that a copy of the database logs nobody in. */
export async function issueToken(db: Database, kind: TokenKind, userId: number | null): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  await db
    .insertInto('tokens')
    .values({ hash: digestOf(token), kind, user_id: userId, expires_at: fromNow(LIFETIMES[kind]) })
    .execute();
  return token;
}

const selectUser = prepared((db, { hash, kind, time }: { hash: string; kind: TokenKind; time: string }) =>
  db
    .selectFrom('tokens')
    .innerJoin('users', 'users.id', 'tokens.user_id')
    .selectAll('users')
    .where('hash', '=', hash)
    .where('tokens.kind', '=', kind)
    .where('expires_at', '>', time),
);

export async function userWithToken(
  db: Database,
  kind: TokenKind,
  token: string,
): Promise<UserRow | undefined> {
  return (await selectUser(db, { hash: digestOf(token), kind, time: now() }))[0];
}

/** Ends a token. Of several callers with the same live token, exactly one gets its row. */
export function spendToken(
  db: Database,
  kind: TokenKind,
  token: string,
): Promise<{ user_id: number | null } | undefined> {
  return db
    .deleteFrom('tokens')
    .where('hash', '=', digestOf(token))
    .where('kind', '=', kind)
    .where('expires_at', '>', now())
    .returning('user_id')
    .executeTakeFirst();
}

export async function endTokensOf(db: Database, userId: number, except = ''): Promise<void> {
  await db.deleteFrom('tokens').where('user_id', '=', userId).where('hash', '!=', digestOf(except)).execute();
}

async function forgetExpiredTokens({ db }: Shop): Promise<void> {
  await deleteInTurns(db, 'tokens', 'hash', sql`expires_at <= ${now()}`);
}

export const TOKEN_JOBS: Job[] = [{ every: HOUR, run: forgetExpiredTokens }];
