import { setImmediate } from 'node:timers/promises';
import type { Database } from './tables.ts';

/**
 * Lets the requests that arrive in one turn of the event loop share one query, for all the ids that they ask about.
 * It starts only after the last of them has asked, so none gets an answer that is older than its question.
 */
export function sharedRead<Result>(
  read: (db: Database, ids: number[]) => Promise<Result>,
): (db: Database, ids?: number[]) => Promise<Result> {
  const waiting = new WeakMap<Database, { asked: Set<number>; answer: Promise<Result> }>();
  async function readSoon(db: Database, asked: Set<number>): Promise<Result> {
    await setImmediate();
    waiting.delete(db);
    return read(db, [...asked]);
  }
  return (db, ids = []) => {
    const asked = waiting.get(db)?.asked ?? new Set<number>();
    for (const id of ids) asked.add(id);
    const answer = waiting.get(db)?.answer ?? readSoon(db, asked);
    waiting.set(db, { asked, answer });
    return answer;
  };
}
