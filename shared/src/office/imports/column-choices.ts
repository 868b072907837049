import type { ColumnChoice } from './import-schemas.ts';

/** Newer choices replace the older ones for the same field or the same column. */
export function mergeChoices(older: ColumnChoice[], newer: ColumnChoice[]): ColumnChoice[] {
  const stands = (old: ColumnChoice): boolean =>
    !newer.some(({ field, column }) => (field && field === old.field) || (column && column === old.column));
  return [...older.filter(stands), ...newer];
}
