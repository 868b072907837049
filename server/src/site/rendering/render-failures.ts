import type { Database } from '../../platform/database/tables.ts';
import { fromNow, now } from '../../platform/database/values.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** In the database, so that the owner is told whichever instance she asks. */
    render_failures: { instance: string; failed_at: string };
  }
}

/** Milliseconds between an instance's attempts, each of which renews its row. */
export const RETRY_AFTER = 2000;
/** A row older than this is of an instance that has stopped. */
const CURRENT_FOR = 30_000;

const PROBLEM =
  'Your changes are saved, but the pages could not be made again, so customers still see the old ones. The shop keeps trying, and its log has the cause.';

export async function noteFailure(db: Database, instance: string): Promise<void> {
  await db
    .insertInto('render_failures')
    .values({ instance, failed_at: now() })
    .onConflict((known) => known.column('instance').doUpdateSet({ failed_at: now() }))
    .execute();
}

export async function clearFailure(db: Database, instance: string): Promise<void> {
  await db
    .deleteFrom('render_failures')
    .where((row) => row('instance', '=', instance).or('failed_at', '<', fromNow(-CURRENT_FOR)))
    .execute();
}

export async function renderProblem(db: Database): Promise<string | null> {
  const failure = await db
    .selectFrom('render_failures')
    .select('instance')
    .where('failed_at', '>=', fromNow(-CURRENT_FOR))
    .executeTakeFirst();
  return failure ? PROBLEM : null;
}
