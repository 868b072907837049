import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { WorkBook, WorkSheet } from '@e965/xlsx';
import { zipSync } from 'fflate';
import type { Row } from '../sheet.ts';
import { checkZip } from './check-zip.ts';
import { readRows, readSharedTexts } from './read-rows.ts';
import { rootOf } from './xml.ts';
import { type ZipEntry, zipEntries } from './zip-entries.ts';

// The spreadsheet library holds a sheet's XML and an object for each cell in memory, which takes gigabytes for a large
// list. So it is given the workbook without its cells, to read the names and the formats, and the cells are read here.

/** The library's types leave these out. */
interface Styled extends WorkBook {
  Styles?: { CellXf?: { numFmtId?: number }[] };
  SSF?: Record<number, string>;
}

export interface Opened {
  /** What the library is to read. */
  file: Buffer | string;
  /** Undefined for a sheet whose cells the library has. */
  rowsOf?(sheet: WorkSheet, book: Styled, firstDay: number): Promise<Row[]> | undefined;
}

/** These can be large, and say nothing about a cell's value. */
const UNUSED = /\/(media|embeddings|pivotCache|worksheets\/_rels)\/|\/calcChain\.xml$/i;
const MARK = 'Emptied sheet ';

/** Its one cell says which of the zip's files it stands for. */
function emptiedSheet(place: number): Buffer {
  const cell = `<c r="A1" t="inlineStr"><is><t>${MARK}${place}</t></is></c>`;
  return Buffer.from(`<worksheet><sheetData><row r="1">${cell}</row></sheetData></worksheet>`);
}

export async function openZip(zip: Buffer): Promise<Opened> {
  const entries = zipEntries(zip);
  await checkZip(entries);
  const roots = new Map<ZipEntry, string | undefined>();
  for (const entry of entries)
    if (!UNUSED.test(entry.name))
      roots.set(entry, /\.xml$/i.test(entry.name) ? await rootOf(entry) : undefined);
  // An .ods or .xlsb file is a zip as well.
  if (![...roots.values()].includes('worksheet')) return { file: zip };

  const files: Record<string, Buffer> = {};
  const sheets = new Map<unknown, ZipEntry>();
  let texts: string[] = [];
  for (const [entry, root] of roots) {
    if (root === 'sst') texts = await readSharedTexts(entry);
    else if (root !== 'worksheet') files[entry.name] = await buffer(Readable.from(entry.chunks()));
    else {
      files[entry.name] = emptiedSheet(sheets.size);
      sheets.set(MARK + sheets.size, entry);
    }
  }
  return {
    file: Buffer.from(zipSync(files, { level: 0 })),
    rowsOf(sheet, { Styles, SSF }, firstDay) {
      const entry = sheets.get(sheet['!data']?.[0]?.[0]?.v);
      const formats = (Styles?.CellXf ?? []).map(({ numFmtId = 0 }) => SSF?.[numFmtId]);
      return entry && readRows(entry, { texts, formats, firstDay });
    },
  };
}
