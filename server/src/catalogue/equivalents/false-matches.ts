import { isAmong } from '../../platform/database/bulk.ts';
import type { Database } from '../../platform/database/tables.ts';
import { invalid } from '../../platform/http/refusal.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** A pair has a row for each direction. It names no number, so it holds whatever an import does to the numbers. */
    false_matches: { part_id: number; other_id: number };
  }
}

/** Says that two parts are not each other's equivalents, or takes that back. */
export async function setStruck(db: Database, one: number, other: number, struck: boolean): Promise<void> {
  if (one === other) throw invalid('A part is not a match of itself.');
  // The rows go in one order, so that two people who strike a pair from its two ends cannot deadlock.
  const [low, high] = [Math.min(one, other), Math.max(one, other)];
  if (struck) {
    await db
      .insertInto('false_matches')
      .values([
        { part_id: low, other_id: high },
        { part_id: high, other_id: low },
      ])
      .onConflict((repeat) => repeat.doNothing())
      .execute();
  } else {
    await db
      .deleteFrom('false_matches')
      .where('part_id', 'in', [low, high])
      .where('other_id', 'in', [low, high])
      .execute();
  }
}

/** Gives a test for whether one of these parts is struck as a match of another part. */
export async function readStrikes(
  db: Database,
  ids: number[],
): Promise<(id: number, other: number) => boolean> {
  const rows = await db
    .selectFrom('false_matches')
    .selectAll()
    .where(isAmong(db, 'part_id', ids))
    .execute();
  const pairs = new Set(rows.map(({ part_id, other_id }) => `${part_id} ${other_id}`));
  return (id, other) => pairs.has(`${id} ${other}`);
}
