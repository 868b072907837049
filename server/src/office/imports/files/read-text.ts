import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { IMPORT_LIMITS } from '@motorcycle-parts/shared/office/imports/import-limits';
import { CsvError, type Options, Parser } from 'csv-parse';
import { parse } from 'csv-parse/sync';
import { knownHeaders } from '../columns/header-words.ts';
import { rowPacker } from './packed-rows.ts';
import type { Row, Sheet } from './sheet.ts';
import { MOST_ROWS, tooManyColumns, tooManyRows, Unreadable } from './unreadable.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const SAMPLE_CHARACTERS = 100_000;
/** A spreadsheet has this many rows, and some save every empty one. */
const MOST_LINES = 2 ** 20;

const PIECE_BYTES = 2 ** 16;

const LENIENT: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  // An inch mark, as in 7" headlight, is not a quote.
  relax_quotes: true,
  ltrim: true,
};

/** The separator that reveals known column names, or failing that the most regular table. */
function separatorOf(text: string): string {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const scored = SEPARATORS.map((delimiter) => {
    const options = { ...LENIENT, delimiter, to: IMPORT_LIMITS.headerRow, skip_records_with_error: true };
    const rows = sample.includes(delimiter) ? parse(sample, options).filter((row) => row.length > 1) : [];
    const sameWidth = rows.filter((row, index) => row.length === rows[index - 1]?.length).length;
    const known = Math.max(0, ...rows.map(knownHeaders));
    return { delimiter, score: (known > 1 ? known * 1e6 : 0) + sameWidth * 1e3 + (rows[0]?.length ?? 0) };
  });
  return scored.reduce((best, each) => (each.score > best.score ? each : best)).delimiter;
}

function* piecesOf(bytes: Buffer): Generator<Buffer> {
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) yield bytes.subarray(at, at + PIECE_BYTES);
}

async function records(bytes: Buffer, delimiter: string, rtrim: boolean): Promise<Row[]> {
  const rows: Row[] = [];
  const pack = rowPacker();
  let isTooWide = false;
  const parser = new Parser({ ...LENIENT, delimiter, rtrim }).on('data', (cells: string[]) => {
    isTooWide ||= cells.findLastIndex(Boolean) >= IMPORT_LIMITS.columns;
    if (rows.push(pack(rows.length + 1, cells)) > MOST_LINES) parser.destroy(tooManyRows());
  });
  try {
    await pipeline(piecesOf(bytes), parser);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    rows.length = 0;
    // With `rtrim` the parser rejects text after a closing quote, as in "Pro" grips, so it is tried again without.
    if (rtrim) return records(bytes, delimiter, false);
    throw new Unreadable(
      `Row ${Number(error.records) + 1} opens a quote (") that is never closed. Close or remove it.`,
    );
  }
  if (isTooWide) throw tooManyColumns();
  // With SQLite all that follows could run within the pipeline's last callback, which keeps the file in memory.
  await setImmediate();
  return rows;
}

/** Without quotes every line is a row, so an oversized file can be refused unread. */
function refuseLongText(text: string): void {
  if (text.includes('"')) return;
  const filledLine = /[^\s,;|][^\n\r]*/g;
  for (let lines = 1; filledLine.test(text); lines++) if (lines > MOST_ROWS) throw tooManyRows();
}

export interface Separated {
  utf8: Buffer;
  separator: string;
}

/** This is a step of its own so that the text can be freed from memory before its rows are read. */
export function separated(text: string): Separated {
  refuseLongText(text);
  const declared = /^"?sep=(.)"?(?=[\n\r])/i.exec(text);
  const body = text.slice(declared?.[0].length ?? 0);
  return { utf8: Buffer.from(body), separator: declared?.[1] ?? separatorOf(body) };
}

export async function readText({ utf8, separator }: Separated): Promise<Sheet> {
  return { name: '', rows: await records(utf8, separator, true), separator };
}
