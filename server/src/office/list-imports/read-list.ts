import type { Encoding } from '@motorcycle-parts/shared/office/imports/import-fields';
import { LIST_LIMITS, LIST_TOO_LARGE } from '@motorcycle-parts/shared/office/list-imports/list-schemas';
import { readSheets } from '../imports/files/read-sheets.ts';
import { Unanswered, Unreadable } from '../imports/files/unreadable.ts';
import type { ListFile } from './list-report.ts';
import { listRows } from './list-rows.ts';

/** Of a workbook, it reads the first sheet that shows something. */
export async function readList(bytes: Buffer, chosen?: Encoding, hasDittos = false): Promise<ListFile> {
  if (bytes.length > LIST_LIMITS.fileBytes) throw new Unreadable(LIST_TOO_LARGE);
  const { sheets, encoding } = await readSheets(bytes, chosen, hasDittos).catch((error: unknown) => {
    if (!(error instanceof Unanswered)) throw error;
    throw new Unreadable("The file's encoding could not be detected. Save it as CSV UTF-8, or as .xlsx.");
  });
  const sheet = sheets.find(({ hidden, rows }) => !hidden && rows.length > 0);
  const rows = listRows(sheet?.rows ?? []);
  if (rows.length > LIST_LIMITS.rows + 1)
    throw new Unreadable(
      `The file has more than ${LIST_LIMITS.rows.toLocaleString('en')} rows. Split it into smaller files.`,
    );
  return { rows, encoding: encoding && { name: encoding.name, choices: encoding.choices } };
}
