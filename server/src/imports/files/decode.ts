import { isUtf8 } from 'node:buffer';
import { ENCODINGS, type Encoding } from '@motorcycle-parts/shared/imports/import-fields';
import iconv from 'iconv-lite';
import { Unanswered, Unreadable } from './unreadable.ts';

const SAMPLE_BYTES = 4096;

// What other encodings look like when they are read as Windows-1252.
const NOT_WESTERN = [
  /\ufffd/,
  /[^\0-\x7f\xa0]{4}/,
  /[ÂÃ][^\0-\x7fÀ-ÿ]|â€/,
  /[a-z][‚„Žƒ†‡ˆ‰Š‹Ÿ¹³¿£¥ðþý][a-z]/,
];

function utf16Of(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zeros = (parity: number): number => sample.filter((byte, at) => !byte && at % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(even - odd) < sample.length / 5) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function refuseBinary(text: string): void {
  const sample = text.slice(0, SAMPLE_BYTES);
  const controls = sample.match(/[^\P{Cc}\t\n\r\0]/gu)?.length ?? 0;
  if (sample.startsWith('%PDF') || controls > Math.max(sample.length / 50, 4)) {
    throw new Unreadable('This is not a CSV, TSV, .xlsx or .xls file. Save the list as one of those.');
  }
}

function askForEncoding(bytes: Buffer, western: string, at: number): Unanswered {
  // Windows-1252 has one byte a character, so a place in the text is a place in the bytes.
  const start = Math.max(western.slice(0, at).search(/[^\n\r,;\t"]{0,30}$/), 0);
  const sample = bytes.subarray(start, at + western.slice(at, at + 30).search(/[\n\r,;\t"]|$/));
  const line = western.slice(0, at).split(/\r\n?|\n/).length;
  return new Unanswered({
    about: 'encoding',
    message: `The file is not UTF-8, and line ${line} does not read as Western text ("${iconv.decode(sample, 'windows-1252')}"). Which encoding is it in?`,
    choices: Object.entries(ENCODINGS).map(([value, label]) => ({
      value,
      label: `${label}: ${iconv.decode(sample, value as Encoding)}`,
    })),
  });
}

export function decode(bytes: Buffer, chosen: Encoding | undefined): string {
  const encoding = utf16Of(bytes) ?? chosen ?? (isUtf8(bytes) ? 'utf-8' : undefined);
  const text = iconv.decode(bytes, encoding ?? 'windows-1252');
  refuseBinary(text);
  if (encoding) return text;
  if (text.startsWith('ï»¿')) throw askForEncoding(bytes, text, 3 + text.slice(3).search(/[^\0-\x7f]/));
  const odd = NOT_WESTERN.map((pattern) => text.search(pattern)).find((at) => at >= 0);
  if (odd !== undefined) throw askForEncoding(bytes, text, odd);
  return text;
}
