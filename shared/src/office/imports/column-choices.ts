import type { ColumnChoice, Layout } from './import-schemas.ts';

/** Newer choices replace the older ones for the same field or the same column. */
export function mergeChoices(older: ColumnChoice[], newer: ColumnChoice[]): ColumnChoice[] {
  const stands = (old: ColumnChoice): boolean =>
    !newer.some(({ field, column }) => (field && field === old.field) || (column && column === old.column));
  return [...older.filter(stands), ...newer];
}

/** The names of the columns that have values, yet neither fill a field nor help to read the rows. */
export function unusedColumns(layouts: Layout[]): string[] {
  const unused = layouts
    .flatMap(({ columns }) => columns)
    .filter(({ field, sample, consulted }) => sample && !field && !consulted);
  return [...new Set(unused.map(({ name }) => name))];
}
