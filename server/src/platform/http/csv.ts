import { Readable } from 'node:stream';
import { stringify } from 'csv-stringify/sync';
import type { FastifyReply } from 'fastify';
import { asDownload } from './download.ts';

export type Cell = string | number | null;

/** Text that a spreadsheet would run as a formula gains an apostrophe. Numbers, negative ones too, stay numbers. */
export function harmless(cell: Cell): Cell {
  return typeof cell === 'string' && /^['\s]*[=+\-@＝＋－＠]|^[\t\r]/.test(cell) ? `'${cell}` : cell;
}

/** Writes the cells as they are, so the caller must have made any text that a person typed `harmless`. */
export function plainCsv(rows: Cell[][], bom: boolean): string {
  return stringify(rows, { bom, record_delimiter: 'windows', quoted_match: /[\n\r;\t]/ });
}

/** `first` adds the byte order mark, without which Excel misreads UTF-8. */
export function csvText(rows: Cell[][], first = true): string {
  return plainCsv(
    rows.map((row) => row.map(harmless)),
    first,
  );
}

/** The text of a file that may be long, made from one chunk of rows at a time. */
export async function* csvPieces<Row>(
  header: string[],
  chunks: AsyncIterable<Row[]>,
  cells: (rows: Row[]) => Cell[][],
): AsyncGenerator<string> {
  yield csvText([header]);
  for await (const rows of chunks) yield csvText(cells(rows), false);
}

/** Asks for the next piece only when the caller has taken the last. */
export function sendCsv(reply: FastifyReply, fileName: string, pieces: AsyncIterable<string>): FastifyReply {
  return asDownload(reply, fileName).send(Readable.from(pieces, { objectMode: false }));
}
