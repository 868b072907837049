import { IMPORT_LIMITS } from '@motorcycle-parts/shared/office/imports/import-limits';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { MOST_ROWS, tooManyRows, Unreadable } from '../unreadable.ts';
import type { ZipEntry } from './zip-entries.ts';

const END_OF_FILLED_ROW = /<\/(?:v|is)><\/c>(?:<c [^>]*\/>)*<\/row>/g;

function refuseAbove(bytes: number): void {
  if (bytes <= IMPORT_LIMITS.unpackedBytes) return;
  const limit = IMPORT_LIMITS.unpackedBytes / 1024 / 1024;
  throw new Unreadable(`The workbook unpacks to more than ${limit} MB. Save the sheet as CSV, or split it.`);
}

/** Checks the sizes that a zip declares and then, since those can lie, unpacks it without keeping anything. */
export async function checkZip(entries: ZipEntry[]): Promise<void> {
  refuseAbove(sum(entries, ({ declaredSize }) => declaredSize));
  let total = 0;
  for (const entry of entries) {
    let rows = 0;
    for await (const chunk of entry.chunks()) {
      total += chunk.length;
      rows += chunk.toString('latin1').match(END_OF_FILLED_ROW)?.length ?? 0;
      refuseAbove(total);
      if (rows > MOST_ROWS) throw tooManyRows();
    }
  }
}
