/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
};
const UNPLAIN = new RegExp(`[${Object.keys(PLAIN).join('')}]`, 'g');
/** Latin, Greek and Cyrillic accents, and the optional vowel marks of Hebrew and Arabic. */
const ACCENTS = /[\u0300-\u036f\u05b0-\u05bd\u05c1\u05c2\u064b-\u0652]/g;

const ASCII = /^[ -~\n]*$/;

/** Text without case or accents. */
export function fold(text: string): string {
  if (ASCII.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(ACCENTS, '')
    .replace(UNPLAIN, (letter) => PLAIN[letter] ?? letter)
    .normalize('NFC');
}

/** What all spellings of a part number, make or model have in common: `CBR-600 RR` gives `cbr600rr`. */
export function keyOf(text: string): string {
  return fold(text).replace(/[^\p{L}\p{M}\p{N}]+/gu, '');
}
