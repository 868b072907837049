import { line, required } from '@motorcycle-parts/shared/platform/api/fields';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { z } from 'zod';
import { prepared, preparedWrite } from '../database/prepared.ts';
import type { Database, Tables, Transaction } from '../database/tables.ts';
import { digestOf } from '../digest.ts';
import { conflict } from './refusal.ts';

export type AttemptKind =
  | 'order'
  | 'refund'
  | 'payment'
  | 'account-payment'
  | 'statement-mail'
  | 'stock'
  | 'stocktake'
  | 'count'
  | 'edit'
  | 'note'
  | 'customer-note'
  | 'shipment'
  | 'part'
  | 'part-bulk'
  | 'diagram'
  | 'kit'
  | 'supplier'
  | 'purchase'
  | 'purchase-mail'
  | 'receipt'
  | 'quote'
  | 'quote-mail'
  | 'review'
  | 'return'
  | 'import'
  | 'mail';

declare module '../database/tables.ts' {
  interface Tables {
    /** Each Idempotency-Key with which something was made. */
    attempts: {
      kind: AttemptKind;
      /** Where the key must be unique: in the order or part that the path names, or else in the caller's account. */
      scope: number;
      key: string;
      request_hash: string;
      actor_id: number | null;
      /**
       * The id of the new row. A payment has its order's id here, a stock correction its part's, a test mail
       * its user's.
       */
      made_id: number;
    };
  }
}

export type AttemptRow = Tables['attempts'];

export const idempotencyKey = required(line(LIMITS.idempotencyKey));

export const idempotencyHeaders = z.looseObject({
  'idempotency-key': idempotencyKey
    .optional()
    .describe(
      'A random value of your own. A repeat with it does nothing more, and another request with it gets 409 `key_reused`',
    ),
});

/** What a repeated request is known by. Null for a request without a key. */
export type Attempt = Pick<AttemptRow, 'key' | 'request_hash' | 'actor_id'> | null;

interface KeyedRequest {
  headers: z.output<typeof idempotencyHeaders>;
  body: unknown;
  principal: { user?: { id: number } };
}

/** A request that repeats the key must have the same `content`, or it is refused. */
export function attemptOf(request: KeyedRequest, content = request.body): Attempt {
  const key = request.headers['idempotency-key'];
  if (!key) return null;
  return {
    key,
    request_hash: digestOf(JSON.stringify(content)),
    actor_id: request.principal.user?.id ?? null,
  };
}

/** The id of what this key has made already, if anything. */
export async function madeEarlier(
  db: Database,
  kind: AttemptKind,
  scope: number,
  attempt: Attempt,
): Promise<number | undefined> {
  if (!attempt) return undefined;
  const earlier = await db
    .selectFrom('attempts')
    .selectAll()
    .where((row) => row.and({ key: attempt.key, kind, scope }))
    .executeTakeFirst();
  if (earlier && earlier.request_hash !== attempt.request_hash) {
    throw conflict('key_reused', 'That Idempotency-Key was already used for a different request.');
  }
  return earlier?.made_id;
}

const takeKey = prepared((db, row: AttemptRow) =>
  db
    .insertInto('attempts')
    .values(row)
    .onConflict((repeat) => repeat.doNothing())
    .returning('key'),
);

const noteMade = preparedWrite(
  (db, { made_id, ...named }: Pick<AttemptRow, 'key' | 'kind' | 'scope' | 'made_id'>) =>
    db
      .updateTable('attempts')
      .set({ made_id })
      .where((row) => row.and(named)),
);

/**
 * Makes something and gives its id, or gives the id of what the key made before. The key is taken first, so a
 * repeat that arrives meanwhile waits for this transaction. A refusal rolls back, which leaves the key unused.
 */
export async function makeOnce(
  trx: Transaction,
  kind: AttemptKind,
  scope: number,
  attempt: Attempt,
  make: () => Promise<number>,
): Promise<number> {
  if (!attempt) return make();
  const [taken] = await takeKey(trx, { ...attempt, kind, scope, made_id: scope });
  if (!taken) return (await madeEarlier(trx, kind, scope, attempt)) as number;
  const id = await make();
  // Some kinds, such as a payment, are known by the id that is their scope.
  if (id !== scope) await noteMade(trx, { key: attempt.key, kind, scope, made_id: id });
  return id;
}

/**
 * Lets keys be used again when what they made is removed: the keys of `madeId`, or else all keys of these
 * kinds.
 */
export async function freeKeys(trx: Transaction, kinds: AttemptKind[], madeId?: number): Promise<void> {
  const all = trx.deleteFrom('attempts').where('kind', 'in', kinds);
  await (madeId === undefined ? all : all.where('made_id', '=', madeId)).execute();
}
