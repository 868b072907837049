import { partChangesSchema } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { FIELD_LABELS, type Field } from '@motorcycle-parts/shared/office/imports/import-fields';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { type Cell, isDate } from '../files/sheet.ts';
import { plainText } from '../values/html.ts';
import { codeText, isDamaged } from '../values/sku.ts';
import {
  cellLine,
  cellText,
  isSpreadsheetError,
  quoted,
  shortened,
  tidyLine,
  tidyParagraphs,
  yesOrNo,
} from '../values/text.ts';
import { type Entry, fieldOf } from './entry.ts';

const RULES = partChangesSchema.shape;
const NO_SKU = /^(n\/a|none|null|-+|\?+)$/i;

type Line = 'sku' | 'name' | 'brand' | 'category' | 'family' | 'optionLabel' | 'taxClass' | 'shippingClass';

/** True if the text can be the value of `key`. If not, the row is refused for the column of `field`. */
export function checkLine(entry: Entry, key: Line, text: string, field: Field = fieldOf(key)): boolean {
  const { verbatim } = entry.reading.format;
  const fault = RULES[key].safeParse(text).error?.issues[0]?.message;
  const isError = isSpreadsheetError(text) && !verbatim;
  if (fault) entry.refuse(field, `${FIELD_LABELS[fieldOf(key)]} ${fault}.`);
  else if (isError) entry.refuse(field, `The cell holds the spreadsheet error ${text}.`);
  if (text.includes('\ufffd') && !verbatim)
    entry.warn(field, 'Some characters could not be read. Check the encoding.');
  return !fault && !isError;
}

function setLine(entry: Entry, key: Line, text: string): void {
  if (text && checkLine(entry, key, text)) entry.values[key] = text;
}

/** Decodes HTML, because other shops export R&G as R&amp;G. This shop's own export is taken as written. */
export function plainLine({ reading }: Entry, text: string): string {
  return reading.format.verbatim ? text : tidyLine(plainText(text));
}

export function codeIn({ reading }: Entry, cell: Cell): string {
  return reading.format.verbatim && typeof cell === 'string' ? cellLine(cell) : codeText(cell);
}

export function readIdentity(entry: Entry): void {
  const { verbatim } = entry.reading.format;
  const cell = entry.cell('sku');
  const sku = codeIn(entry, cell);
  if (isDamaged(cell, sku)) {
    const lost = isDate(cell) || !/^[\d.,E+]+$/i.test(sku) ? 'a date' : 'a rounded number';
    entry.warn(
      'sku',
      `The SKU ${quoted(sku)} was damaged by a spreadsheet, which turned it into ${lost}. It is not used.`,
    );
  } else if (verbatim || !NO_SKU.test(sku)) {
    entry.sku = shortened(sku, LIMITS.sku);
    setLine(entry, 'sku', sku);
  }
  const name = plainLine(entry, cellLine(entry.cell('name')));
  entry.name = shortened(name, LIMITS.partName);
  setLine(entry, 'name', name);
}

// The last conversion from HTML is cached, because a family's rows follow each other and share a description.
let lastDescription = { written: '', plain: '' };

function readDescription(entry: Entry): void {
  const written = tidyParagraphs(cellText(entry.cell('description')));
  if (written !== lastDescription.written) lastDescription = { written, plain: '' };
  const { verbatim } = entry.reading.format;
  if (!verbatim) lastDescription.plain ||= tidyParagraphs(plainText(written));
  const text = verbatim ? written : lastDescription.plain;
  if (!text) return;
  if (isSpreadsheetError(text) && !verbatim) {
    entry.warn('description', `The cell holds the spreadsheet error ${text}, and is not used.`);
    return;
  }
  const isLong = text.length > LIMITS.description;
  if (isLong) entry.warn('description', `The description is cut to ${LIMITS.description} characters.`);
  entry.values.description = isLong ? shortened(text, LIMITS.description - 1) : text;
}

function readFlag(entry: Entry, field: Field): boolean | undefined {
  const text = cellLine(entry.cell(field));
  if (!text) return undefined;
  const value = field === 'hidden' && /^hidden$/i.test(text) ? true : yesOrNo(text);
  if (value === undefined) entry.refuse(field, `${quoted(text)} is neither yes nor no.`);
  return value;
}

export function readTexts(entry: Entry): void {
  const { item, values } = entry;
  for (const field of ['brand', 'family', 'option'] as const) {
    const implied = entry.isDeclined(field) ? undefined : item[field];
    const text = plainLine(entry, cellLine(entry.cell(field)) || (implied ?? ''));
    setLine(entry, field === 'option' ? 'optionLabel' : field, text);
  }
  readDescription(entry);
  const [hidden, published, universal] = (['hidden', 'published', 'universal'] as const).map((field) =>
    readFlag(entry, field),
  );
  const isImplied = item.unpublished && !entry.isDeclined('published') && !entry.isDeclined('hidden');
  if (hidden || isImplied || published === false) values.hidden = true;
  else if (hidden === false || published) values.hidden = false;
  if (universal !== undefined) values.universal = universal;
  const replacement = codeIn(entry, entry.cell('supersededBy'));
  if (replacement && (entry.reading.format.verbatim || !NO_SKU.test(replacement)))
    values.supersededBy = replacement;
}
