import type { QuantityBreak } from '@motorcycle-parts/shared/catalogue/prices/lowest-price';
import { breaksField } from '@motorcycle-parts/shared/catalogue/prices/price-schemas';
import { isForeign, type Mark, MarkEvidence, readNumber } from './numbers.ts';

// Quantity prices in one cell, as in "10 at 4.50 | 50 at 4". A spreadsheet would take "10:4.50" for a time.

const BETWEEN = /[|;]|, (?=\d+\s*(?:\+|at|for|[@=:x]))/i;
const BREAK = /^(\d{1,9})\s*(?:\+?\s*(?:at|for|[@=:x])|\+)\s*(\S.*)$/i;
const LONGEST = 1000;

export function joinBreaks(breaks: QuantityBreak[], show: (price: number) => string): string {
  return breaks.map(({ quantity, price }) => `${quantity} at ${show(price)}`).join(' | ');
}

/** Gives the breaks with their prices as written, or why they cannot be read. `mark` is the table's decimal mark. */
export function readBreaks(text: string, currency: string, mark: Mark | undefined): QuantityBreak[] | string {
  if (text.length > LONGEST) return `it is longer than ${LONGEST} characters`;
  const evidence = new MarkEvidence();
  const written = [];
  for (const piece of text.split(BETWEEN).filter((each) => each.trim())) {
    const [, quantity, price] = BREAK.exec(piece.trim()) ?? [];
    const number = readNumber(price, 'money');
    if (!number) return 'write quantity prices as "10 at 4.50 | 50 at 4"';
    if (isForeign(number.unit, currency)) return `it is not in ${currency}`;
    evidence.add(number);
    written.push({ quantity: Number(quantity), number });
  }
  const decimal = evidence.mark ?? mark;
  if (!decimal && written.some(({ number }) => number.doubtful))
    return 'it could be read with a decimal point or comma';
  const breaks = written.map(({ quantity, number }) => ({ quantity, price: number.values[decimal ?? '.'] }));
  const [issue] = breaksField.safeParse(breaks).error?.issues ?? [];
  return issue ? `the ${String(issue.path[1] ?? 'quantity prices')} ${issue.message}` : breaks;
}
