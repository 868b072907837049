import { modelKey } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { readListedBikes } from '../../catalogue/fitment/listed-bikes.ts';
import { isAmong } from '../../platform/database/bulk.ts';
import type { Database } from '../../platform/database/tables.ts';

export interface StoredDiagram {
  id: number;
  image: string;
  fitment: Fitment[];
}

/** By folded name. The samples are left out, because removing them would take an import with them. */
export async function diagramsNamed(db: Database, names: string[]): Promise<Map<string, StoredDiagram[]>> {
  const keys = names.map(fold);
  const rows = await db
    .selectFrom('diagrams')
    .select(['id', 'name_key', 'image'])
    .where(isAmong(db, 'name_key', keys))
    .where('sample', '=', 0)
    .orderBy('id')
    .execute();
  const bikes = await readListedBikes(
    db,
    'diagram_bikes',
    rows.map(({ id }) => id),
  );
  const named = new Map(keys.map((key): [string, StoredDiagram[]] => [key, []]));
  for (const { id, name_key, image } of rows)
    named.get(name_key)?.push({ id, image, fitment: bikes.get(id) ?? [] });
  return named;
}

function overlap(one: Fitment, other: Fitment): boolean {
  const first = Math.max(one.yearFrom ?? 0, other.yearFrom ?? 0);
  return modelKey(one) === modelKey(other) && [one, other].every(({ yearTo }) => first <= (yearTo ?? first));
}

/** Also true of two diagrams that have no bikes at all. */
export function shareABike(some: Fitment[], others: Fitment[]): boolean {
  return some.length + others.length === 0 || some.some((one) => others.some((other) => overlap(one, other)));
}

function hasYear({ yearFrom, yearTo }: Fitment, year: number): boolean {
  return (yearFrom ?? year) <= year && year <= (yearTo ?? year);
}

/** The stored bikes with a year that none of `bikes` has. */
export function notCovered(stored: Fitment[], bikes: Fitment[]): Fitment[] {
  return stored.filter((old) => {
    const spans = bikes.filter((bike) => overlap(old, bike));
    // A gap starts at the first year, or just after one of the spans.
    const starts = [old.yearFrom ?? 0, ...spans.flatMap(({ yearTo }) => (yearTo === null ? [] : yearTo + 1))];
    return starts.some((year) => hasYear(old, year) && !spans.some((span) => hasYear(span, year)));
  });
}

/** The sheet corrects the years of the bikes that it names. Other bikes stay, and so do notes. */
export function mergedBikes(stored: Fitment[], read: Fitment[]): Fitment[] {
  const isSame = (one: Fitment, other: Fitment): boolean =>
    modelKey(one) === modelKey(other) && one.yearFrom === other.yearFrom && one.yearTo === other.yearTo;
  const kept = stored.filter(
    (old) => read.some((row) => isSame(old, row)) || !read.some((row) => overlap(old, row)),
  );
  const added = read.filter((row) => !kept.some((old) => isSame(old, row)));
  return [
    ...kept,
    ...added.map((row) => ({ ...row, note: stored.find((old) => overlap(old, row))?.note ?? '' })),
  ];
}
