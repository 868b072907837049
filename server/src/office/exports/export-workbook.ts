import { constants, deflateRawSync } from 'node:zlib';
import type { ExportContent } from '@motorcycle-parts/shared/office/imports/import-fields';
import { IMPORT_LIMITS } from '@motorcycle-parts/shared/office/imports/import-limits';
import { Zip, ZipPassThrough } from 'fflate';
import { OperatorError } from '../../platform/config/operator-error.ts';
import type { Database } from '../../platform/database/tables.ts';
import { type Cell, harmless } from '../../platform/http/csv.ts';
import { columnLetter } from '../imports/files/sheet.ts';
import { exportRows } from './export-rows.ts';
import { fixedFiles, SHEET, sheetFile, TEXT_STYLE, TEXTS, TEXTS_FILE } from './workbook-parts.ts';

// The spreadsheet library builds a whole workbook in memory. This writes one while its rows are read.

const SHEET_NAMES: Record<ExportContent, string> = { parts: 'Parts', numbers: 'Numbers', fitment: 'Fitment' };
/** A text that comes again after this many others is stored again. */
const KNOWN_TEXTS = 50_000;
const DEFLATED = 8;
/** In a workbook _x0041_ stands for a character, so text that looks like that is escaped too. */
const SPECIAL = /[&<>\ufffe\uffff]|[^\P{Cc}\t\n\x7f-\x9f]|_(?=x[\da-f]{4}_)/giu;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

function escaped(text: string): string {
  const code = (sign: string): string => sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  return text.replace(SPECIAL, (sign) => ENTITIES[sign] ?? `_x${code(sign)}_`);
}

/** A file in a zip. Node packs it, which is several times quicker than the zip library. */
class PackedFile extends ZipPassThrough {
  override compression = DEFLATED;

  write(xml: string, isLast = false): void {
    this.push(Buffer.from(xml), isLast);
  }

  protected override process(chunk: Uint8Array, isLast: boolean): void {
    const finishFlush = isLast ? constants.Z_FINISH : constants.Z_SYNC_FLUSH;
    this.ondata(null, deflateRawSync(chunk, { finishFlush }), isLast);
  }
}

/** Gives a function that turns rows into XML, and writes the texts that they refer to. */
function rowWriter(texts: PackedFile): (rows: Cell[][], before: number) => string {
  const known = new Map<string, number>();
  let [count, added] = [0, ''];

  function placeOf(text: string): number {
    const place = known.get(text);
    if (place !== undefined) return place;
    if (known.size >= KNOWN_TEXTS) known.clear();
    known.set(text, count);
    added += `<si><t xml:space="preserve">${escaped(String(harmless(text)))}</t></si>`;
    return count++;
  }

  function cellXml(value: Cell, address: string): string {
    if (value === null || value === '') return '';
    if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
    return `<c r="${address}" s="${TEXT_STYLE}" t="s"><v>${placeOf(value)}</v></c>`;
  }

  return (rows, before) => {
    const xml = rows.map((cells, place) => {
      const row = before + place + 1;
      return `<row r="${row}">${cells.map((cell, column) => cellXml(cell, columnLetter(column) + row)).join('')}</row>`;
    });
    texts.write(added);
    added = '';
    return xml.join('');
  };
}

export async function* exportWorkbook(
  db: Database,
  contents: readonly ExportContent[],
): AsyncGenerator<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  const added = (name: string): PackedFile => {
    const file = new PackedFile(name);
    zip.add(file);
    return file;
  };
  for (const [name, xml] of fixedFiles(contents.map((content) => SHEET_NAMES[content])))
    added(name).write(xml, true);
  const sheets = contents.map((content, place) => ({ content, sheet: added(sheetFile(place)) }));
  // The zip holds the texts back, packed, until the sheets before them are complete.
  const texts = added(TEXTS_FILE);
  texts.write(TEXTS.start);
  const xmlOf = rowWriter(texts);

  for (const { content, sheet } of sheets) {
    sheet.write(SHEET.start);
    let count = 0;
    for await (const rows of exportRows(db, content)) {
      sheet.write(xmlOf(rows, count));
      count += rows.length;
      if (count > IMPORT_LIMITS.rows + 1)
        throw new OperatorError(`There are too many rows of ${content} for a workbook. Export them as CSV.`);
      yield* chunks.splice(0);
    }
    sheet.write(SHEET.end, true);
  }
  texts.write(TEXTS.end, true);
  zip.end();
  yield* chunks;
}
