import { stringify } from 'csv-stringify/sync';
import type { FastifyReply } from 'fastify';

export type Cell = string | number | null;

/** Text that a spreadsheet would run as a formula gains an apostrophe. Numbers, negative ones too, stay numbers. */
export function harmless(cell: Cell): Cell {
  return typeof cell === 'string' && /^['\s]*[=+\-@＝＋－＠]|^[\t\r]/.test(cell) ? `'${cell}` : cell;
}

/** `first` adds the byte order mark, without which Excel misreads UTF-8. */
export function csvText(rows: Cell[][], first = true): string {
  return stringify(
    rows.map((row) => row.map(harmless)),
    { bom: first, record_delimiter: 'windows', quoted_match: /[\n\r;\t]/ },
  );
}

export function asDownload(
  reply: FastifyReply,
  fileName: string,
  type = 'text/csv; charset=utf-8',
): FastifyReply {
  return reply.type(type).header('content-disposition', `attachment; filename="${fileName}"`);
}
