import { formatCount } from '../../platform/locale/locale.ts';
import { formatMinor } from '../../platform/money/money.ts';
import { share } from '../../platform/money/share.ts';
/** Percentages off are whole hundredths of a percent, so that 12.5% is exact. */
export const HUNDREDTHS = 100;

/** What a coupon gives. `value` is hundredths of a percent or minor units, and 0 for free delivery. */
export interface CouponTerms {
  kind: 'percent' | 'amount' | 'free_delivery';
  value: number;
}

/** What comes off the goods that the coupon covers, in minor units. A percentage is rounded half up. */
export function discountOf({ kind, value }: CouponTerms, covered: number): number {
  return kind === 'percent' ? share(covered, value, 100 * HUNDREDTHS) : Math.min(value, covered);
}

export function describeTerms({ kind, value }: CouponTerms, currency: string): string {
  if (kind === 'free_delivery') return 'Free delivery';
  return `${kind === 'percent' ? `${formatCount(value / HUNDREDTHS)}%` : formatMinor(value, currency)} off`;
}

export const UNKNOWN_CODE = 'That code is not known. Check its spelling.';
