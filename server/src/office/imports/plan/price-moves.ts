import type { PriceFields } from '../../../catalogue/prices/store-prices.ts';
import { noteColumn } from '../columns/table.ts';
import type { Entry } from '../entries/entry.ts';
import { priceColumn } from '../entries/price-tax.ts';
import { isSameSale, type PriceSetting, paidToday, phaseOf } from './plan-prices.ts';

/** A price that moves by this share of today's, or more, is more often a mistake than a new price. */
const FAR = 0.3;
/** A list's prices seldom fall together, unless they are costs or lack the tax. */
const GENERAL_FALL = { by: 0.05, share: 0.8, leastParts: 5 };

export interface PriceMove {
  entry: Entry;
  /** The change as a share of what is paid today: -0.1 is a fall of 10%. */
  by: number;
  /** True if a sale starts, ends or changes. */
  isBySale: boolean;
}

type Prices = Pick<PriceFields, 'price' | 'sale'>;

export function priceMoveOf(
  entry: Entry,
  before: Prices,
  after: Prices,
  setting: PriceSetting,
): PriceMove | undefined {
  if (!before.price || !after.price) return undefined;
  const isBySale = !isSameSale(before.sale, after.sale);
  // A slip in a sale that has yet to start is as costly as one in today's price.
  const planned =
    isBySale && after.sale && phaseOf(after.sale, setting) === 'planned' ? after.sale.price : undefined;
  const paid = planned ?? paidToday(after.price, after.sale, setting);
  return { entry, by: paid / paidToday(before.price, before.sale, setting) - 1, isBySale };
}

/** Warns at each price that moves far, and once for the file. `moves` must include the unchanged prices too. */
export function warnOfPriceMoves(moves: PriceMove[]): void {
  const far = moves.filter(({ by }) => Math.abs(by) >= FAR);
  for (const { entry, by, isBySale } of far)
    entry.warn(
      isBySale && entry.reading.chosen.has('sale') ? 'sale' : 'price',
      `The price ${isBySale ? 'that is paid ' : ''}${by > 0 ? 'rises' : 'falls'} by ${Math.round(Math.abs(by) * 100).toLocaleString('en')}%.`,
    );
  const fallen = moves.filter(({ by }) => by <= -GENERAL_FALL.by);
  const isGeneralFall = fallen.length >= Math.max(GENERAL_FALL.leastParts, GENERAL_FALL.share * moves.length);
  const reading = (far[0] ?? fallen[0])?.entry.reading;
  if (!reading || (far.length === 0 && !isGeneralFall)) return;
  const findings = [
    isGeneralFall && `${fallen.length} of ${moves.length} prices fall by ${GENERAL_FALL.by * 100}% or more.`,
    far.length > 0 &&
      `${far.length === 1 ? '1 price moves' : `${far.length} prices move`} by ${FAR * 100}% or more from today's.`,
    'Check the column, the tax and the decimal mark.',
  ];
  noteColumn(reading.table, priceColumn(reading), findings.filter(Boolean).join(' '));
}
