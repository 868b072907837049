import type { Encoding } from '@motorcycle-parts/shared/office/imports/import-fields';
import { FILE_TOO_LARGE, IMPORT_LIMITS } from '@motorcycle-parts/shared/office/imports/import-limits';
import type { Report } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { decode } from './decode.ts';
import { withSafeDittos } from './dittos.ts';
import { readText, type Separated, separated } from './read-text.ts';
import { refuseOtherFiles } from './refuse-others.ts';
import type { Sheet } from './sheet.ts';
import { showEncodings } from './show-encodings.ts';
import { Unanswered, Unreadable } from './unreadable.ts';

/** A zip (.xlsx), a compound file (.xls), and the bare records of the oldest .xls. */
const WORKBOOK_START = /^(504b0304|d0cf11e0|090[0248](04|06|08|10)00)/;

export interface Sheets {
  sheets: Sheet[];
  encoding?: Report['encoding'];
}

async function workbook(file: Buffer | string): Promise<Sheet[]> {
  return (await import('./read-workbook.ts')).readWorkbook(file);
}

/**
 * Asks the owner for the encoding when detection fails. That can happen to a good list: the detector takes any file
 * that starts with BM or MZ, as the makes BMW and MZ do, for a picture or a program.
 */
function askForEncoding(bytes: Buffer): Unanswered {
  refuseOtherFiles(bytes.toString('latin1'));
  return new Unanswered({
    about: 'encoding',
    message: "The file's encoding could not be detected. Which one reads right?",
    choices: showEncodings(bytes, 'utf-8').choices,
  });
}

/** The content is a string if it is HTML or XML. */
function decoded(
  bytes: Buffer,
  chosen: Encoding | undefined,
  hasDittos: boolean,
): { content: string | Separated; encoding: Encoding } {
  const found = decode(bytes, chosen);
  if (!found) throw askForEncoding(bytes);
  const { text, encoding } = found;
  refuseOtherFiles(text);
  const isMarkup = /^\s*<(\?xml|!doctype|html|table|meta|head)/i.test(text);
  return { content: isMarkup ? text.trim() : separated(hasDittos ? withSafeDittos(text) : text), encoding };
}

/** Goes by the content, since a file's name often says .xls for text, and the reverse. */
export async function readSheets(
  bytes: Buffer,
  chosen: Encoding | undefined,
  hasDittos = false,
): Promise<Sheets> {
  if (bytes.length > IMPORT_LIMITS.fileBytes) throw new Unreadable(FILE_TOO_LARGE);
  if (bytes.length === 0) throw new Unreadable('The file is empty.');
  if (WORKBOOK_START.test(bytes.toString('hex', 0, 4))) return { sheets: await workbook(bytes) };
  const { content, encoding } = decoded(bytes, chosen, hasDittos);
  return {
    sheets: typeof content === 'string' ? await workbook(content) : [await readText(content)],
    encoding: chosen || !encoding.startsWith('utf') ? showEncodings(bytes, encoding) : undefined,
  };
}
