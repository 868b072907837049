import type { Database, Transaction } from '../database/tables.ts';
import { now } from '../database/values.ts';

/** Things that happen to a shop once. */
type Milestone = 'created' | 'articles' | 'trading' | 'guests' | 'bucket';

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

/** When the shop was made, in milliseconds. */
export async function createdAt(db: Database): Promise<number> {
  const created = db.selectFrom('milestones').select('reached_at').where('name', '=', 'created');
  return Date.parse((await created.executeTakeFirstOrThrow()).reached_at);
}

/** Reaches the milestone, and makes other transactions that call this wait until this one ends. */
export async function lockMilestone(trx: Transaction, name: Milestone): Promise<void> {
  await reachMilestone(trx, name);
  await trx.selectFrom('milestones').select('name').where('name', '=', name).forNoKeyUpdate().execute();
}
