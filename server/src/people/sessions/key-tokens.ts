import { randomBytes } from 'node:crypto';
import type { ApiKey } from '@motorcycle-parts/shared/people/api-keys/api-key-schemas';
import type { Generated } from 'kysely';
import { prepared } from '../../platform/database/prepared.ts';
import type { Database } from '../../platform/database/tables.ts';
import { fromNow, MINUTE, now } from '../../platform/database/values.ts';
import { digestOf } from '../../platform/digest.ts';
import { Refusal } from '../../platform/http/refusal.ts';
import type { UserRow } from '../users/user-tables.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** The keys that work. Revoking one deletes its row. */
    api_keys: {
      id: Generated<number>;
      name: string;
      role: ApiKey['role'];
      hash: string;
      ending: string;
      /** The row of `users` that stands for the key in history, and outlasts it. */
      actor_id: number;
      made_by: number;
      created_at: string;
      last_used_at: string | null;
    };
  }
}

export function newKey(): string {
  return `mpk_${randomBytes(32).toString('base64url')}`;
}

/** A session's token may begin alike, but is shorter. */
export function isKey(token: string): boolean {
  return /^mpk_[\w-]{43}$/.test(token);
}

const selectKey = prepared((db, { hash }: { hash: string }) =>
  db
    .selectFrom('api_keys')
    .innerJoin('users', 'users.id', 'api_keys.actor_id')
    .selectAll('users')
    .select(['api_keys.role as key_role', 'last_used_at'])
    .where('hash', '=', hash),
);

/**
 * The row that stands for the key, with the key's role. An unknown key is refused on public routes too, so that a
 * program never takes a visitor's view of the catalogue for the whole.
 */
export async function actorWithKey(db: Database, key: string): Promise<UserRow> {
  const hash = digestOf(key);
  const [found] = await selectKey(db, { hash });
  if (!found) throw new Refusal(401, 'invalid_key', 'This API key is not known, or has been revoked.');
  const { key_role, last_used_at, ...actor } = found;
  // Noting every use would make each read wait for the disk.
  if ((last_used_at ?? '') < fromNow(-MINUTE))
    await db.updateTable('api_keys').set({ last_used_at: now() }).where('hash', '=', hash).execute();
  return { ...actor, role: key_role };
}
