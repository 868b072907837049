import { nameKey } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { Bike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { inChunks } from '../../platform/database/in-chunks.ts';
import { NATURAL } from '../search/spellings.ts';

const SORTED_AT_ONCE = 500;

/** Whether each word of the query is in one of the names, however it is spaced there. */
export function isFoundBy(query: string, names: string[]): boolean {
  const keys = names.map(nameKey);
  return query.split(/\s+/).every((word) => keys.some((key) => key.includes(nameKey(word))));
}

function byName(a: Bike, b: Bike): number {
  return (
    NATURAL.compare(a.make, b.make) || NATURAL.compare(a.model, b.model) || (a.year ?? 0) - (b.year ?? 0)
  );
}

/** Sorts by one of the rows' figures, and by name where these are equal or the field is no figure. */
export function inOrder<Row extends Bike>(rows: Row[], [field, direction]: [string, 'ASC' | 'DESC']): Row[] {
  const sign = direction === 'ASC' ? 1 : -1;
  const figure = (row: Row): number => row[field as keyof Row] as number;
  return typeof rows[0]?.[field as keyof Row] === 'number'
    ? rows.toSorted((a, b) => sign * (figure(a) - figure(b)) || byName(a, b))
    : rows.toSorted((a, b) => sign * byName(a, b));
}

/** The first rows in that order. Comparing names is slow, so other requests run between the chunks. */
export async function firstInOrder<Row extends Bike>(
  rows: Row[],
  sort: [string, 'ASC' | 'DESC'],
  count: number,
): Promise<Row[]> {
  let first: Row[] = [];
  for await (const chunk of inChunks(rows, SORTED_AT_ONCE))
    first = inOrder([...first, ...chunk], sort).slice(0, count);
  return first;
}
