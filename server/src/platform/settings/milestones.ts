import type { Database, Transaction } from '../database/tables.ts';
import { now } from '../database/values.ts';

/** Things that happen to a shop once. */
type Milestone = 'created' | 'articles' | 'trading' | 'guests';

declare module '../database/tables.ts' {
  interface Tables {
    milestones: { name: Milestone; reached_at: string };
  }
}

/** True for the one caller that gets there first. */
export async function reachMilestone(db: Database, name: Milestone): Promise<boolean> {
  const row = await db
    .insertInto('milestones')
    .values({ name, reached_at: now() })
    .onConflict((conflict) => conflict.doNothing())
    .returning('name')
    .executeTakeFirst();
  return row !== undefined;
}

export async function hasMilestone(db: Database, name: Milestone): Promise<boolean> {
  return Boolean(
    await db.selectFrom('milestones').select('name').where('name', '=', name).executeTakeFirst(),
  );
}

/** Reaches the milestone, and makes other transactions that call this wait until this one ends. */
export async function lockMilestone(trx: Transaction, name: Milestone): Promise<void> {
  await reachMilestone(trx, name);
  await trx.selectFrom('milestones').select('name').where('name', '=', name).forNoKeyUpdate().execute();
}
