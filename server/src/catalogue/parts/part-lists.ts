import type { PartDetail } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { perDatabase } from '../../platform/database/per-database.ts';
import { prepared } from '../../platform/database/prepared.ts';
import type { Database } from '../../platform/database/tables.ts';
import { readFitment } from '../fitment/store-fitment.ts';
import { distinctNumbers, readNumbers } from './part-numbers.ts';

type Lists = Pick<PartDetail, 'fitment' | 'numbers' | 'replacedNumbers'>;

const KEPT_ROWS = 50_000;

const keptLists = perDatabase(
  () =>
    new LRUCache<number, Lists & { revision: number }>({
      maxSize: KEPT_ROWS,
      sizeCalculation: (lists) =>
        5 + lists.fitment.length + lists.numbers.length + lists.replacedNumbers.length,
    }),
);

const selectReplacedNumbers = prepared((db, { id }: { id: number }) =>
  db
    .withRecursive('older(id)', (query) =>
      query
        .selectFrom('parts')
        .select('id')
        .where('superseded_by', '=', id)
        .union(
          query.selectFrom('older').innerJoin('parts', 'parts.superseded_by', 'older.id').select('parts.id'),
        ),
    )
    .selectFrom('part_numbers')
    .select('number')
    .where('part_id', 'in', (query) => query.selectFrom('older').select('id'))
    .orderBy('part_id')
    .orderBy('position')
    .limit(sql.lit(LIMITS.partNumbers)),
);

/**
 * Gives a part's fitment and numbers, which are cached until any part changes. `revision` is the whole catalogue's.
 * Read it before calling, or old lists could be cached under a newer revision.
 */
export async function listsOf(db: Database, id: number, revision: number): Promise<Lists> {
  const kept = keptLists(db).get(id);
  if (kept?.revision === revision) return kept;
  const lists = {
    revision,
    fitment: (await readFitment(db, [id])).get(id) ?? [],
    numbers: (await readNumbers(db, [id])).get(id) ?? [],
    replacedNumbers: distinctNumbers((await selectReplacedNumbers(db, { id })).map(({ number }) => number)),
  };
  keptLists(db).set(id, lists);
  return lists;
}
