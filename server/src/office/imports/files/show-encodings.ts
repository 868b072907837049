import { ENCODINGS, type Encoding } from '@motorcycle-parts/shared/office/imports/import-fields';
import type { Report } from '@motorcycle-parts/shared/office/imports/import-schemas';
import iconv from 'iconv-lite';
import { shortened, tidyLine } from '../values/text.ts';

type Shown = NonNullable<Report['encoding']>;

const LINES_COMPARED = 200;
const BYTES_SHOWN = 200;
const NOT_ASCII = /[\x80-\xff]/g;

/** The line with the most different bytes outside ASCII, since a wrong encoding shows best there. */
function tellingLine(bytes: Buffer): { line: number; piece: Buffer } {
  let best = { line: 1, text: '', score: -1 };
  let [line, compared] = [0, 0];
  for (const [text] of bytes.toString('latin1').matchAll(/[^\n\r]*(?:\r\n?|\n|$)/g)) {
    line++;
    const score = new Set(text.match(NOT_ASCII)).size;
    if (score > best.score) best = { line, text, score };
    if (score > 0 && ++compared === LINES_COMPARED) break;
  }
  const start = Math.max(best.text.search(NOT_ASCII) - 25, 0);
  return { line: best.line, piece: Buffer.from(best.text.slice(start, start + BYTES_SHOWN), 'latin1') };
}

/** One line of the file as each encoding reads it, so that the owner can see which is right. */
export function showEncodings(bytes: Buffer, name: Encoding): Shown {
  const { line, piece } = tellingLine(bytes);
  const sampleIn = (encoding: string): string => shortened(tidyLine(iconv.decode(piece, encoding)));
  const choices = Object.entries(ENCODINGS).map(([value, label]) => ({
    value,
    // Where every character takes several bytes, a line cannot be cut out before it is decoded.
    label: /^utf-(16|32)/.test(value) ? label : `${label}: ${sampleIn(value)}`,
  }));
  return { name, line, sample: /^utf-(16|32)/.test(name) ? '' : sampleIn(name), choices };
}
