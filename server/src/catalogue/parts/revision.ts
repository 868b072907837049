import type { SelectQueryBuilder } from 'kysely';
import type { Database, Tables, Transaction } from '../../platform/database/tables.ts';
import { revisionAfter } from '../../platform/database/values.ts';
import { lockCatalogue } from './locks.ts';

// Every change to a part, other than to its stock, stamps it with a new revision. Each instance's search
// index follows these stamps. The lock makes them commit in order, so that none can be missed.

export function latestRevisionQuery(
  db: Database,
): SelectQueryBuilder<Tables, 'parts', { revision: number | null }> {
  return db.selectFrom('parts').select(({ fn }) => fn.max<number | null>('revision').as('revision'));
}

export async function latestRevision(db: Database): Promise<number> {
  return (await latestRevisionQuery(db).executeTakeFirst())?.revision ?? 0;
}

export async function nextRevision(trx: Transaction): Promise<number> {
  await lockCatalogue(trx);
  return revisionAfter(await latestRevision(trx));
}

/** Raises the revision after a change that all parts may show, such as a merge of models. One part's stamp does that. */
export async function raiseRevision(trx: Transaction): Promise<void> {
  const revision = await nextRevision(trx);
  const first = trx.selectFrom('parts').select(({ fn }) => fn.min('id').as('id'));
  await trx.updateTable('parts').set({ revision }).where('id', '=', first).execute();
}
