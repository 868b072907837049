import { CURRENCIES } from '@motorcycle-parts/shared/platform/money/currencies';
import { type Cell, withoutNoise } from '../files/sheet.ts';
import { cellLine } from './text.ts';

export type Mark = '.' | ',';

export interface Written {
  /** The value with each decimal mark. They differ only for the likes of 1.299. */
  values: Record<Mark, number>;
  /** The decimal mark that this number proves its writer to use. */
  proves?: Mark;
  /** The mark in a number such as 1.299, where it could separate either decimals or thousands. */
  doubtful?: Mark;
  hasThreeDecimals?: boolean;
  /** A currency or a unit beside the number. */
  unit: string;
}

const MONEY = new RegExp(
  `^([a-z]{0,2}\\p{Sc}|${CURRENCIES.join('|')}|euros?|rp|rs|rm|kr|zł|kč|ft|fr|lei|r|円|元)\\.?$`,
  'iu',
);
const PIECES = /^(pcs?|pieces?|ea|each|units?|stk|st|stück|uds?|pz|szt|x)\.?$/i;
const PARTS =
  /^(-?)\s*([^\d\s.,+-]+\.?)??\s*([+-]?)([.,]?\d(?:[\d.,' ]*\d)?)(?:[.,]-{1,2}|\.)?(e[+-]?\d+)?\s*(-?)\s*(\D*)$/i;

const SIGNS: Record<string, RegExp> = {
  '€': /EUR/,
  '£': /GBP|EGP/,
  '¥': /JPY|CNY/,
  '₹': /INR/,
  $: /D$|MXN|ARS|CLP|COP|BRL/,
};

/** True for a currency's code or sign that cannot mean this one. */
export function isForeign(unit: string, currency: string): boolean {
  const code = unit.toUpperCase();
  return CURRENCIES.includes(code) ? code !== currency : SIGNS[unit]?.test(currency) === false;
}

function other(mark: Mark): Mark {
  return mark === '.' ? ',' : '.';
}

function readDigits(digits: string, mark: Mark): number | undefined {
  const [whole = '', fraction, ...rest] = digits.split(mark);
  // Groups of three, or of two and three as in India.
  const isWhole = /^(\d*|[1-9]\d{0,2}([.,' ])(\d{3}\2)*\d{3}|[1-9]\d?,(\d\d,)+\d{3})$/.test(whole);
  if (!isWhole || rest.length > 0 || !/^\d*$/.test(fraction ?? '')) return undefined;
  return Number(`${whole.replace(/\D/g, '') || 0}.${fraction ?? 0}`);
}

function certain(value: number): Written {
  return { values: { '.': value, ',': value }, unit: '' };
}

/** Undefined for anything but one number, with at most a sign and a unit of the right kind. */
export function readNumber(cell: Cell, kind: 'money' | 'count'): Written | undefined {
  if (typeof cell === 'number') return certain(withoutNoise(cell));
  if (typeof cell === 'object') return cell.isDate ? undefined : certain(withoutNoise(cell.value));
  if (cell && /^\d+$/.test(cell)) return certain(Number(cell));
  if (cell && /^\d+\.\d\d?$/.test(cell))
    return { values: certain(Number(cell)).values, proves: '.', unit: '' };
  const text = cellLine(cell)
    .normalize('NFKC')
    .replace(/^'/, '')
    .replace(/[−–]/g, '-')
    .replaceAll('’', "'")
    .replace(/^\((.*)\)$/, '-$1');
  const match = text.length <= 40 && PARTS.exec(text);
  if (!match) return undefined;
  const [, minus, before = '', sign, digits = '', exponent, trailingMinus, after = ''] = match;
  const units = kind === 'money' ? MONEY : PIECES;
  if ([before, after].some((unit) => unit && !units.test(unit))) return undefined;

  const [point, comma] = [readDigits(digits, '.'), readDigits(digits, ',')];
  const only = point ?? comma;
  if (only === undefined) return undefined;
  const scale = (minus || trailingMinus || sign === '-' ? -1 : 1) * Number(`1${exponent ?? ''}`);
  const scaled = (value: number): number => withoutNoise(value * scale) || 0;
  const unit = before || after;
  if (point === comma) return { ...certain(scaled(only)), unit };

  const mark: Mark = digits.includes('.') ? '.' : ',';
  if (point !== undefined && comma !== undefined) {
    // A number with an exponent has no thousands separator, so its mark is the decimal one.
    if (exponent) return { ...certain(scaled(Math.min(point, comma))), unit };
    return { values: { '.': scaled(point), ',': scaled(comma) }, doubtful: mark, unit };
  }
  const proves = point === undefined ? ',' : '.';
  return { ...certain(scaled(only)), proves, hasThreeDecimals: digits.at(-4) === proves, unit };
}

/** Gathers what a table's numbers show about its decimal mark. */
export class MarkEvidence {
  #proven = new Set<Mark>();
  #threeDecimals = false;

  add({ proves, hasThreeDecimals }: Written): void {
    if (proves) this.#proven.add(proves);
    if (hasThreeDecimals) this.#threeDecimals = true;
  }

  get isEmpty(): boolean {
    return this.#proven.size === 0;
  }

  /** The decimal mark, if the numbers show one and no other. */
  get mark(): Mark | undefined {
    return this.#proven.size === 1 ? [...this.#proven][0] : undefined;
  }

  /**
   * Gives the decimal mark by which to read a number such as 1.299, or undefined if that stays unclear. Beside 12,50 it
   * means 1299. Beside 12.50 it may be a slip, unless another number plainly has three decimals.
   */
  settle(doubtful: Mark): Mark | undefined {
    if (this.#proven.size !== 1) return undefined;
    if (this.#proven.has(other(doubtful))) return other(doubtful);
    return this.#threeDecimals ? doubtful : undefined;
  }
}
