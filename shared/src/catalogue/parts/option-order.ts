import { fold } from '../../platform/text/fold.ts';

/** XS, XXL, 3XL, X-Large, Extra Small and so on. An apostrophe keeps "Men's" from being a small. */
const LETTER_SIZE =
  /(?<![\p{L}\p{N}'’])(?:(?<times>\d)x|(?<extras>(?:extra[ -]?)+|x+))?(?:(?<=x)[ -])?(?<base>small|medium|large|sm|med|md|lg|s|m|l)(?![\p{L}\p{N}])/u;
const FRACTION = /(?<above>\d*[13579])\/(?<below>2|4|8|16|32)(?!\d)/u;
const NUMBER = /(?<number>\d+(?:[.,]\d+)?)(?: ?(?<unit>ml|l|g|kg|mm|cm|m)(?!\p{L}))?/u;
const SIZE = new RegExp([LETTER_SIZE, FRACTION, NUMBER].map(({ source }) => source).join('|'), 'gu');

const STEPS: Record<string, number> = { s: -1, m: 0, l: 1 };
const UNITS: Record<string, number> = { l: 1000, kg: 1000, cm: 10, m: 1000 };

function sizeOf({ groups = {} }: RegExpMatchArray): number {
  const { times, extras = '', base, above, below, number = '', unit = '' } = groups;
  if (base) return (STEPS[base.charAt(0)] ?? 0) * (1 + Number(times ?? extras.split('x').length - 1));
  if (above) return Number(above) / Number(below);
  return Number(number.replace(',', '.')) * (UNITS[unit] ?? 1);
}

function compareSizes(one: number[], other: number[]): number {
  const differences = one.slice(0, other.length).map((size, place) => size - (other[place] ?? 0));
  return differences.find(Boolean) ?? one.length - other.length;
}

/**
 * A family's options from small to large. Those that differ in anything but size, such as colour, stay apart and
 * in the order given, because only the owner knows that Soft comes before Hard.
 */
export function inSizeOrder<Option extends { optionLabel: string }>(options: Option[]): Option[] {
  const read = options.map((option) => {
    const label = fold(option.optionLabel);
    const kind = label.replace(SIZE, '').replace(/\P{L}/gu, '');
    return { option, kind, sizes: [...label.matchAll(SIZE)].map(sizeOf) };
  });
  const kinds = read.map(({ kind }) => kind);
  return read
    .sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind) || compareSizes(a.sizes, b.sizes))
    .map(({ option }) => option);
}
