import { type ListRow, withoutZeros } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-list';
import { newDiagramItemSchema } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import { Unreadable } from '../imports/files/unreadable.ts';
import { codeText, isDamaged } from '../imports/values/sku.ts';
import { isSpreadsheetError, meansNone, quoted, withoutDecimals } from '../imports/values/text.ts';
import type { Cells } from './column-names.ts';

const REFERENCE = /^\(?([a-z]?-?\d{1,3}([:./-]\d{1,3}){0,2}-?[a-z]{0,2}|[a-z])[.)]?$|^[-–—*]$/i;
const UNITS = /^\(?(?:[x×] ?)?(\d{1,3})(?:[.,]00?)? ?(?:[x×]|pcs?|ea|st|stk|off)?\.?\)?$/i;
const AS_REQUIRED = /^\(?(a[/.]?r\.?|as (req|req'?d|required|needed)\.?)\)?$/i;
const DITTO = /^(["〃″]|''|ditto|do\.)$/i;
const DATE = /^\d+[/.-]\d+[/.-]\d{4}$|^\d{4}-\d\d-\d\d|^\d+\/\d+\/\d\d$/;
const LABELS: Record<string, string> = { ref: 'reference' };

/** As pictures have them: 12, 12a, 6:1, (3), B, or a dash for a part that is not drawn. */
export function looksLikeReference(text: string): boolean {
  return REFERENCE.test(text);
}

export function looksLikeQuantity(text: string): boolean {
  return UNITS.test(text) || AS_REQUIRED.test(text);
}

/** A part number has a digit and no long word, and is not a price. */
export function looksLikeNumber(text: string): boolean {
  const isWordy = /\s/.test(text) && /(^|\s)\p{L}{3,}|,/u.test(text);
  return text.length > 3 && /\d/.test(text) && !isWordy && !/\p{Sc}|^\d{1,4}[.,]\d\d$/u.test(text);
}

function undamaged(text: string, what: string): string {
  if (isDamaged(text, text) || isSpreadsheetError(text) || DATE.test(text))
    throw new Unreadable(
      `The ${what} ${quoted(text)} was damaged by a spreadsheet. Format its column as text.`,
    );
  return text;
}

/** Empty where the row means the reference above it. */
export function referenceIn(cell: string): string {
  const text = undamaged(
    codeText(cell).replace(/[０-９]/g, (digit) => digit.normalize('NFKC')),
    'reference',
  ).replace(/^\((.+)\)$|^(\w+)[.)]$/, '$1$2');
  // A spreadsheet takes 6:1 for a time of day, and writes it as 06:01:00.
  const untimed = text.replace(/^(\d+:\d\d):00( AM)?$/, '$1');
  return DITTO.test(text) ? '' : withoutZeros(withoutDecimals(untimed));
}

/** Whatever is not a whole number counts as one, and stays in sight as a remark. */
function quantityIn(cell: string): { quantity: number; remark?: string; note?: string } {
  const units = Number(UNITS.exec(cell)?.[1] ?? /^\d{4}$/.exec(cell)?.[0]);
  if (units > 0) return { quantity: units };
  if (cell === '' || meansNone(cell)) return { quantity: 1 };
  if (AS_REQUIRED.test(cell)) return { quantity: 1, remark: 'As required' };
  return {
    quantity: 1,
    remark: `Quantity: ${cell}`,
    note: `The quantity ${quoted(cell)} is not a whole number above 0, so it is 1, with a remark.`,
  };
}

/** Throws an Unreadable that says what is wrong with the row. */
export function readRow(cell: Cells, ref: string): { row: ListRow; note?: string } {
  const written = undamaged(codeText(cell('number')), 'part number').replace(/^(\d{4,})[.,]00?$/, '$1');
  const { quantity, remark: added, note } = quantityIn(cell('quantity').normalize('NFKC'));
  const { data, error } = newDiagramItemSchema.safeParse({
    ref,
    number: meansNone(written) ? '' : written,
    name: cell('name'),
    quantity,
    remark: [added, cell('remark')].filter(Boolean).join('. '),
  });
  if (!data) {
    const field = String(error.issues[0]?.path[0]);
    throw new Unreadable(`The ${LABELS[field] ?? field} ${error.issues[0]?.message}.`);
  }
  const { partId, spots, ...row } = data;
  return { row, note };
}
