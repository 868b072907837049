import { partChangesSchema } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { FIELD_LABELS, type Field } from '@motorcycle-parts/shared/office/imports/import-fields';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { isDate } from '../files/sheet.ts';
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
import type { Entry } from './entry.ts';

const RULES = partChangesSchema.shape;
const NO_SKU = /^(n\/a|none|null|-+|\?+)$/i;

type Line = 'sku' | 'name' | 'brand' | 'category' | 'family' | 'optionLabel';

function setLine(entry: Entry, key: Line, text: string): void {
  if (!text) return;
  const field: Field = key === 'optionLabel' ? 'option' : key;
  const fault = RULES[key].safeParse(text).error?.issues[0]?.message;
  if (fault) entry.refuse(field, `${FIELD_LABELS[field]} ${fault}.`);
  else if (isSpreadsheetError(text) && !entry.reading.format.verbatim) {
    entry.refuse(field, `The cell holds the spreadsheet error ${text}.`);
  } else entry.values[key] = text;
  if (text.includes('\ufffd') && !entry.reading.format.verbatim)
    entry.warn(field, 'Some characters could not be read. Check the encoding.');
}

/** Decodes HTML, because other shops export R&G as R&amp;G. This shop's own export is taken as written. */
function plainLine({ reading }: Entry, text: string): string {
  return reading.format.verbatim ? text : tidyLine(plainText(text));
}

export function readIdentity(entry: Entry): void {
  const { verbatim } = entry.reading.format;
  const cell = entry.cell('sku');
  const sku = verbatim && typeof cell === 'string' ? cellLine(cell) : codeText(cell);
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

function readPicture(entry: Entry): void {
  const text = cellLine(entry.cell('img'));
  if (!text) return;
  const [first = ''] = entry.reading.format.verbatim ? [text] : text.split(/\s*[,;| ]\s*(?=https?:\/\/)/i);
  const address = first.replace(/^\/\//, 'https://').replaceAll(' ', '%20');
  if (RULES.img.safeParse(address).success) entry.values.img = address;
  else entry.warn('img', `${quoted(text)} is not a web address, so it is not used as the picture.`);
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
  for (const field of ['brand', 'category', 'family', 'option'] as const) {
    const implied = field === 'category' || entry.isDeclined(field) ? undefined : item[field];
    const text = plainLine(entry, cellLine(entry.cell(field)) || (implied ?? ''));
    setLine(entry, field === 'option' ? 'optionLabel' : field, text);
  }
  readDescription(entry);
  readPicture(entry);
  const [hidden, published, universal] = (['hidden', 'published', 'universal'] as const).map((field) =>
    readFlag(entry, field),
  );
  const isImplied = item.unpublished && !entry.isDeclined('published') && !entry.isDeclined('hidden');
  if (hidden || isImplied || published === false) values.hidden = true;
  else if (hidden === false || published) values.hidden = false;
  if (universal !== undefined) values.universal = universal;
}
