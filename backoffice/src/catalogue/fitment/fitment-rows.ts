import {
  describeBike,
  describeYears,
  modelKey,
  nameKey,
} from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';

export function describeRow(row: Fitment): string {
  return [describeBike(row), describeYears(row), row.note].filter(Boolean).join(', ');
}

const NAMED_BIKES = 3;

/** The first few bikes of a diagram or a kit, for a list. */
export function summariseBikes(rows: Fitment[]): string {
  const named = rows.slice(0, NAMED_BIKES).map((row) => describeRow({ ...row, note: '' }));
  const more = rows.length > NAMED_BIKES ? [`${rows.length - NAMED_BIKES} more`] : [];
  return [...named, ...more].join(' · ') || 'No bikes';
}

/** The same for rows that differ only in how the bike is spelled. */
export function rowKey(row: Fitment): string {
  return JSON.stringify([modelKey(row), row.yearFrom, row.yearTo, row.note]);
}

/** Each row once, where it first stands. Throws if a part cannot hold so many. */
export function distinctRows(rows: Fitment[]): Fitment[] {
  const byKey = new Map<string, Fitment>();
  for (const row of rows) if (!byKey.has(rowKey(row))) byKey.set(rowKey(row), row);
  if (byKey.size > LIMITS.fitmentRows) {
    throw new Error(`A part can list at most ${formatCount(LIMITS.fitmentRows)} bikes.`);
  }
  return [...byKey.values()];
}

export function rowsMatching(rows: Fitment[], search: string): Fitment[] {
  const words = search.split(/\s+/).map(nameKey).filter(Boolean);
  if (words.length === 0) return rows;
  return rows.filter((row) => {
    const text = nameKey(describeRow(row));
    return words.every((word) => text.includes(word));
  });
}
