import { randomUUID } from 'node:crypto';
import type { NewApiKey } from '@motorcycle-parts/shared/people/api-keys/api-key-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import type { Database } from '../../platform/database/tables.ts';
import { now, rowId } from '../../platform/database/values.ts';
import { digestOf } from '../../platform/digest.ts';
import { conflict, notFound } from '../../platform/http/refusal.ts';
import { logChange } from '../changes/log-change.ts';
import { newKey } from '../sessions/key-tokens.ts';
import { searchColumns } from '../users/users.ts';

export function makeKey(
  db: Database,
  { name, role }: NewApiKey,
  madeBy: number,
): Promise<{ id: number; key: string }> {
  return db.transaction().execute(async (trx) => {
    // Two keys that are made at once must not get one name. The admins are the rows that both can lock.
    await trx
      .selectFrom('users')
      .select('id')
      .where('role', '=', 'admin')
      .orderBy('id')
      .forNoKeyUpdate()
      .execute();
    const others = await trx.selectFrom('api_keys').select('name').execute();
    const twin = others.find((other) => fold(other.name) === fold(name));
    if (twin) throw conflict('key_exists', `There is already a key named “${twin.name}”.`);
    if (others.length >= LIMITS.apiKeys)
      throw conflict('too_many_keys', `A shop may have at most ${LIMITS.apiKeys} keys. Revoke one first.`);

    // No route takes this for an address, and the row's own role allows nothing, so it can never be signed in to.
    const named = { name: `${name} (API key)`, email: `key:${randomUUID()}` };
    const actor = await trx
      .insertInto('users')
      .values({
        ...named,
        ...searchColumns({ ...named, email: '' }),
        kind: 'key',
        role: 'customer',
        created_at: now(),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    const key = newKey();
    const stored = { name, role, hash: digestOf(key), ending: key.slice(-4) };
    const { id } = await trx
      .insertInto('api_keys')
      .values({ ...stored, actor_id: actor.id, made_by: madeBy, created_at: now() })
      .returning('id')
      .executeTakeFirstOrThrow();
    await logChange(trx, madeBy, { kind: 'keys', subject: name, summary: `Key made, with the role ${role}` });
    return { id, key };
  });
}

export function revokeKey(db: Database, id: string, actorId: number): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const key = await trx
      .deleteFrom('api_keys')
      .where('id', '=', rowId(id))
      .returning('name')
      .executeTakeFirst();
    if (!key) throw notFound('key');
    await logChange(trx, actorId, { kind: 'keys', subject: key.name, summary: 'Key revoked' });
  });
}
