import { gtinOf } from '@motorcycle-parts/shared/catalogue/parts/barcode';
import { partChangesSchema } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { type Cell, isBlank } from '../files/sheet.ts';
import { isDamaged } from '../values/sku.ts';
import { isSpreadsheetError, quoted, withoutDecimals } from '../values/text.ts';
import type { Entry } from './entry.ts';
import { codeIn } from './read-texts.ts';

const NO_BARCODE = /^(0+|n\/a|none|null|-+|does not apply)$/i;
/** Shopify may put the kind of code in front. */
const KIND = /^(gtin|ean|upc|isbn|asin):/i;
/** A spreadsheet shows a barcode as a number, with a separator between the thousands. */
const THOUSANDS = /^\d{1,3}([,.'\s])\d{3}(\1\d{3})+$/;

/** True for eleven digits that a zero in front makes a UPC with the right check digit. */
function isShortUpc(code: string): boolean {
  return /^\d{11}$/.test(code) && gtinOf(`0${code}`) !== undefined;
}

function readCell(entry: Entry, cell: Cell, column: string): void {
  const { verbatim } = entry.reading.format;
  const warn = (message: string): void => entry.warn('barcode', message, column);
  const text = codeIn(entry, cell);
  if (isDamaged(cell, text) || (isSpreadsheetError(text) && !verbatim)) {
    warn(`The barcode ${quoted(text)} was damaged by a spreadsheet. It is not used.`);
    return;
  }
  const plain = THOUSANDS.test(text) ? text.replace(/\D/g, '') : withoutDecimals(text);
  const listed = verbatim ? [text] : plain.split(/\s*[,;|]\s*/);
  for (const written of listed.filter((each) => verbatim || (each && !NO_BARCODE.test(each)))) {
    const bare = verbatim ? written : written.replace(KIND, '');
    const code = !verbatim && isShortUpc(bare) ? `0${bare}` : bare;
    const { data, error } = partChangesSchema.shape.barcode.safeParse(code);
    const { barcode } = entry.values;
    if (error) warn(`The barcode ${quoted(code)} ${error.issues[0]?.message}. It is not used.`);
    else if (!barcode) {
      entry.values.barcode = data;
      if (code !== bare) warn(`The barcode ${quoted(bare)} has lost its first zero, which is put back.`);
    } else if (barcode.replace(/^0+/, '') !== code.replace(/^0+/, ''))
      warn(`A part has one barcode, so ${quoted(code)} is not used.`);
  }
}

export function readBarcode(entry: Entry): void {
  for (const { index, name } of entry.reading.chosen.get('barcode') ?? []) {
    const cell = entry.item.cells[index];
    if (!isBlank(cell)) readCell(entry, cell, name);
  }
  const { barcode } = entry.item;
  if (barcode && !entry.values.barcode && !entry.isDeclined('barcode')) readCell(entry, barcode, '');
}
