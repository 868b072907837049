import type { Encoding } from '@motorcycle-parts/shared/imports/import-fields';
import { FILE_TOO_LARGE, IMPORT_LIMITS } from '@motorcycle-parts/shared/imports/import-limits';
import { decode } from './decode.ts';
import { readText } from './read-text.ts';
import type { Sheet } from './sheet.ts';
import { Unreadable } from './unreadable.ts';

/** A zip (.xlsx), a compound file (.xls), and the bare records of the oldest .xls. */
const WORKBOOK_START = /^(504b0304|d0cf11e0|090[0248](04|06|08|10)00)/;

async function workbook(file: Buffer | string): Promise<Sheet[]> {
  return (await import('./read-workbook.ts')).readWorkbook(file);
}

/** Goes by the content, since a file's name often says .xls for text, and the reverse. */
export async function readSheets(bytes: Buffer, encoding: Encoding | undefined): Promise<Sheet[]> {
  if (bytes.length > IMPORT_LIMITS.fileBytes) throw new Unreadable(FILE_TOO_LARGE);
  if (bytes.length === 0) throw new Unreadable('The file is empty.');
  if (WORKBOOK_START.test(bytes.toString('hex', 0, 4))) return workbook(bytes);
  const text = decode(bytes, encoding);
  return /^\s*<(\?xml|!doctype|html|table|meta|head)/i.test(text) ? workbook(text.trim()) : [readText(text)];
}
