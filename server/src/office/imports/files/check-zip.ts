import { IMPORT_LIMITS } from '@motorcycle-parts/shared/office/imports/import-limits';
import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { MOST_ROWS, tooManyRows, Unreadable } from './unreadable.ts';

/** Deflate packs at most 1,032 to 1, so a piece unpacks to 17 MB at the very most. */
const PIECE_BYTES = 16 * 1024;
const END_OF_FILLED_ROW = /<\/(?:v|is)><\/c>(?:<c [^>]*\/>)*<\/row>/g;

function refuseAbove(bytes: number): void {
  if (bytes <= IMPORT_LIMITS.unpackedBytes) return;
  const limit = IMPORT_LIMITS.unpackedBytes / 1024 / 1024;
  throw new Unreadable(`The workbook unpacks to more than ${limit} MB. Save the sheet as CSV, or split it.`);
}

function measure(zip: Buffer): void {
  let total = 0;
  let mostRows = 0;
  const stream = new Unzip((file) => {
    let rows = 0;
    file.ondata = (error, data) => {
      if (error) return;
      total += data.length;
      const xml = Buffer.from(data.buffer, data.byteOffset, data.length).toString('latin1');
      rows += xml.match(END_OF_FILLED_ROW)?.length ?? 0;
      mostRows = Math.max(mostRows, rows);
    };
    file.start();
  });
  stream.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += PIECE_BYTES) {
    stream.push(zip.subarray(at, at + PIECE_BYTES));
    refuseAbove(total);
    if (mostRows > MOST_ROWS) throw tooManyRows();
  }
}

/** Checks the sizes that a zip declares and then, since those can lie, unpacks it without keeping anything. */
export function checkZip(zip: Buffer): void {
  let declared = 0;
  unzipSync(zip, {
    filter({ originalSize }) {
      declared += originalSize;
      return false;
    },
  });
  refuseAbove(declared);
  measure(zip);
}
