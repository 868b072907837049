import { type ListRow, withoutZeros } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-list';
import { newDiagramItemSchema } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import { Unreadable } from '../imports/files/unreadable.ts';
import { codeText, isDamaged } from '../imports/values/sku.ts';
import { isSpreadsheetError, meansNone, quoted, withoutDecimals } from '../imports/values/text.ts';
import type { Cells } from './column-names.ts';
import { meansAsRequired, unitsIn } from './looks.ts';
import { isDitto } from './table-rows.ts';

const DAY = '(0?[1-9]|[12]\\d|3[01])';
const DATE = new RegExp(
  `^(${DAY}[/.-]${DAY}[/.-]\\d{4}|(19|20)\\d\\d-(0[1-9]|1[0-2])-${DAY}|${DAY}/${DAY}/\\d\\d)([ T]\\d\\d?:.*)?$`,
);
const LABELS: Record<string, string> = { ref: 'reference' };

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
  return isDitto(text) ? '' : withoutZeros(withoutDecimals(untimed));
}

/** Whatever is not a whole number counts as one, and stays in sight as a remark. */
function quantityIn(cell: string): { quantity: number; remark?: string; note?: string } {
  const units = Number(unitsIn(cell) ?? /^\d{4}$/.exec(cell)?.[0]);
  if (units > 0) return { quantity: units };
  if (cell === '' || meansNone(cell)) return { quantity: 1 };
  if (meansAsRequired(cell)) return { quantity: 1, remark: 'As required' };
  return {
    quantity: 1,
    remark: `Quantity: ${cell}`,
    note: `The quantity ${quoted(cell)} is not a whole number above 0, so it is 1, with a remark.`,
  };
}

/** Throws an Unreadable that says what is wrong with the row. */
export function readRow(cell: Cells, ref: string): { row: ListRow; note?: string } {
  if (isDitto(cell('number')) || isDitto(cell('name')))
    throw new Unreadable('It has a ditto mark with nothing above it.');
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
