import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import { insertRows, isAmong, isInList, listOf } from '../../platform/database/bulk.ts';
import { prepared } from '../../platform/database/prepared.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { groupBy } from '../../platform/group-by.ts';

/** The SKU is copied here too, so that one index finds every kind of number. */
const SKU_POSITION = 0;

const selectNumbers = prepared((db, { ids }: { ids: unknown }) =>
  db
    .selectFrom('part_numbers')
    .select(['part_id', 'number'])
    .where(isInList(db, 'part_id', ids))
    .where('position', '>', SKU_POSITION)
    .orderBy('part_id')
    .orderBy('position'),
);

/** Each part's numbers in their order, without its SKU. A part without any is left out. */
export async function readNumbers(db: Database, ids: number[]): Promise<Map<number, string[]>> {
  const rows = await selectNumbers(db, { ids: listOf(db, ids) });
  return groupBy(
    rows,
    (row) => row.part_id,
    (row) => row.number,
  );
}

/** The numbers that are stored: of several spellings of one number, the first. */
export function distinctNumbers(numbers: string[]): string[] {
  const keys = numbers.map(keyOf);
  return numbers.filter((_, index) => keys.indexOf(keys[index] ?? '') === index);
}

async function replaceFrom(trx: Transaction, first: number, parts: Map<number, string[]>): Promise<void> {
  if (parts.size === 0) return;
  await trx
    .deleteFrom('part_numbers')
    .where(isAmong(trx, 'part_id', [...parts.keys()]))
    .where('position', first === SKU_POSITION ? '=' : '>', SKU_POSITION)
    .execute();
  const rows = [...parts].flatMap(([part_id, numbers]) =>
    distinctNumbers(numbers)
      .map((number, index) => ({ part_id, position: first + index, number, number_key: keyOf(number) }))
      .filter(({ number_key }) => number_key),
  );
  await insertRows(trx, 'part_numbers', rows);
}

export function replaceNumbers(trx: Transaction, parts: Map<number, string[]>): Promise<void> {
  return replaceFrom(trx, SKU_POSITION + 1, parts);
}

export function replaceSkuNumbers(trx: Transaction, skus: Map<number, string>): Promise<void> {
  return replaceFrom(trx, SKU_POSITION, new Map([...skus].map(([id, sku]) => [id, [sku]])));
}
