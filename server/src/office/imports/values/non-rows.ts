// Tables as people keep them hold lines that are none of their rows.

const RULE = /^\s*([-=_*~]{3,}|```\w*)\s*$/;
const TOTAL =
  /^(grand ?|sub-? ?)?(totals?|totale|totaal|sum|summe|gesamt|jumlah|итого)( (parts|items|rows|qty|quantity))?:?$/iu;

/** A line that is drawn across a table, or the fence around one that was copied from a chat. */
export function isRule(cell: string): boolean {
  return RULE.test(cell);
}

export function isTotalLabel(cell: string): boolean {
  return TOTAL.test(cell.trim());
}

/** The word for a total, with nothing after it but figures. */
export function isTotal(cells: string[]): boolean {
  return isTotalLabel(cells.join(' ').replace(/(?<=\p{L})\P{L}+$/u, ''));
}
