import type { Encoding } from '@motorcycle-parts/shared/office/imports/import-fields';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** The detector's names for the encodings that the shop offers. It chooses among these alone. */
const DETECTED: Record<string, Encoding> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-16': 'utf-16',
  'utf-16-le': 'utf-16',
  'utf-16-be': 'utf-16',
  'utf-32': 'utf-32',
  cp1250: 'windows-1250',
  cp1251: 'windows-1251',
  cp1252: 'windows-1252',
  cp1253: 'windows-1253',
  cp1254: 'windows-1254',
  cp1255: 'windows-1255',
  cp1256: 'windows-1256',
  cp1257: 'windows-1257',
  cp874: 'windows-874',
  cp932: 'shift_jis',
  gb18030: 'gbk',
  big5hkscs: 'big5',
  cp949: 'euc-kr',
  'mac-roman': 'macintosh',
  cp850: 'cp850',
};
// By default only the first 200 kB are looked at, and a list's first accent may come later.
const OPTIONS = {
  includeEncodings: Object.keys(DETECTED),
  compatNames: false,
  maxBytes: Number.MAX_SAFE_INTEGER,
};

/** Undefined if the bytes are not text, as far as the detector can tell. */
export function decode(bytes: Buffer, chosen?: Encoding): { encoding: Encoding; text: string } | undefined {
  const encoding = chosen ?? DETECTED[String(chardet.detect(bytes, OPTIONS).encoding)];
  return encoding && { encoding, text: iconv.decode(bytes, encoding) };
}
