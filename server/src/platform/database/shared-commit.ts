import { CompiledQuery } from 'kysely';
import { isSqlite } from './bulk.ts';
import { perDatabase } from './per-database.ts';
import type { Database, Transaction } from './tables.ts';

/** The most transactions that share one commit. It is limited because other requests wait while a group runs. */
const LARGEST_GROUP = 32;

interface Member {
  /** Does the work, and returns a function that settles the caller's promise once the group has committed. */
  run(trx: Transaction): Promise<() => void>;
  fail(error: unknown): void;
}

const waitingFor = perDatabase((): Member[] => []);

async function commitWaiting(db: Database): Promise<void> {
  const group = waitingFor(db).splice(0, LARGEST_GROUP);
  if (waitingFor(db).length > 0) setImmediate(commitWaiting, db);
  try {
    const outcomes: (() => void)[] = [];
    await db.transaction().execute(async (trx) => {
      for (const member of group) outcomes.push(await member.run(trx));
    });
    for (const tell of outcomes) tell();
  } catch (error) {
    for (const member of group) member.fail(error);
  }
}

/**
 * A transaction that shares its wait for the disk with others that begin at the same moment. Each is still all or
 * nothing, and no caller hears anything before the commit. PostgreSQL does this by itself.
 */
export function withSharedCommit<Result>(
  db: Database,
  work: (trx: Transaction) => Promise<Result>,
): Promise<Result> {
  if (!isSqlite(db)) return db.transaction().execute(work);
  return new Promise((resolve, fail) => {
    async function run(trx: Transaction): Promise<() => void> {
      await trx.executeQuery(CompiledQuery.raw('savepoint member'));
      try {
        const result = await work(trx);
        await trx.executeQuery(CompiledQuery.raw('release member'));
        return () => resolve(result);
      } catch (error) {
        // After some errors, such as a full disk, SQLite has already ended the whole transaction.
        await trx.executeQuery(CompiledQuery.raw('rollback to member')).catch(() => Promise.reject(error));
        return () => fail(error);
      }
    }
    if (waitingFor(db).push({ run, fail }) === 1) setImmediate(commitWaiting, db);
  });
}
