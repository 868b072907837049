import iconv from 'iconv-lite';
import type { ZipEntry } from './zip-entries.ts';

// The XML is searched as UTF-8 with one character for each byte, and only the values in it are decoded. That also gives
// each value memory of its own, where a piece of a longer string would keep all of that string alive.

/** A name may have a prefix, as in `x:row`. */
export const PREFIX = '(?:\\w+:)?';

const ESCAPE = /<!\[CDATA\[([\s\S]*?)]]>|&(quot|apos|gt|lt|amp);|&#(x[\da-f]+|\d+);|_x([\da-f]{4})_/gi;
const ENTITIES: Record<string, string> = { quot: '"', apos: "'", gt: '>', lt: '<', amp: '&' };

/** The source of a pattern for an element. It captures the attributes, and what is inside. */
export function element(name: string): string {
  return `<${PREFIX}${name}(\\s[^>]*?)?(?:/>|>([\\s\\S]*?)</${PREFIX}${name}>)`;
}

const TEXT = new RegExp(element('t'), 'g');
const PRONUNCIATION = new RegExp(element('rPh'), 'g');

export function decoded(xml: string): string {
  const text = Buffer.from(xml, 'latin1').toString();
  if (!/[<&_\r]/.test(text)) return text;
  return text
    .replace(ESCAPE, (whole, literal?: string, name?: string, number?: string, code?: string) => {
      if (name) return ENTITIES[name] ?? whole;
      return literal ?? String.fromCodePoint(Number(number ? `0${number}` : `0x${code}`));
    })
    .replaceAll('\r\n', '\n');
}

/** A cell's text, which may be in several runs with fonts of their own. */
export function textIn(xml: string): string {
  const runs = Array.from(xml.replace(PRONUNCIATION, '').matchAll(TEXT), ([, , run = '']) => run);
  return decoded(runs.join(''));
}

async function* textOf(entry: ZipEntry): AsyncGenerator<string> {
  let utf16: ReturnType<typeof iconv.getDecoder> | false | undefined;
  for await (const chunk of entry.chunks()) {
    utf16 ??= /^(fffe|feff)/.test(chunk.toString('hex', 0, 2)) && iconv.getDecoder('utf-16');
    yield (utf16 ? Buffer.from(utf16.write(chunk)) : chunk).toString('latin1');
  }
}

/** The name of the file's outermost element, if it is XML. */
export async function rootOf(entry: ZipEntry): Promise<string | undefined> {
  for await (const text of textOf(entry))
    return /<(?:\w+:)?(\w+)/.exec(text.replace(/<!--[\s\S]*?-->/g, ''))?.[1];
  return undefined;
}

/** The file in pieces that are cut only where an element of this name starts. */
export async function* piecesOf(entry: ZipEntry, name: string): AsyncGenerator<string> {
  const upToLastStart = new RegExp(`^[\\s\\S]*(?=<${PREFIX}${name}[\\s>])`);
  let rest = '';
  for await (const text of textOf(entry)) {
    const cut = upToLastStart.exec(text)?.[0].length;
    if (cut !== undefined) {
      yield rest + text.slice(0, cut);
      rest = '';
    }
    rest += text.slice(cut);
  }
  yield rest;
}
