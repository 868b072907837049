/**
 * A form holds a list as one text, which is empty when there are no rows. A refresh then keeps an edited list whole,
 * where the form would merge an array with the stored one, row by row.
 */
export function rowsText(rows: object[]): string {
  return rows.length > 0 ? JSON.stringify(rows) : '';
}

export function rowsIn<Row>(text: string): Row[] {
  return text ? JSON.parse(text) : [];
}

/** A row that was added and left empty does not count. */
export function isFilledIn(row: Record<string, string>): boolean {
  return Object.values(row).some((value) => value.trim());
}
