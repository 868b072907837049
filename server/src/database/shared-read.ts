import { setImmediate } from 'node:timers/promises';
import type { Database } from './tables.ts';

type Read<Result> = (db: Database) => Promise<Result>;

/**
 * Lets the requests that arrive in one turn of the event loop share one query. It starts only after the last of
 * them has asked, so none gets an answer that is older than its question.
 */
export function sharedRead<Result>(read: Read<Result>): Read<Result> {
  const waiting = new WeakMap<Database, Promise<Result>>();
  async function readSoon(db: Database): Promise<Result> {
    await setImmediate();
    waiting.delete(db);
    return read(db);
  }
  return (db) => {
    const answer = waiting.get(db) ?? readSoon(db);
    waiting.set(db, answer);
    return answer;
  };
}
