import { formatDay } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMinor } from '@motorcycle-parts/shared/platform/money/money';
import { UNKNOWN_CODE } from '@motorcycle-parts/shared/selling/coupons/coupon-terms';
import type { PartRow } from '../../catalogue/parts/part-tables.ts';
import { dayOf } from '../../platform/calendar/calendar.ts';
import type { Database } from '../../platform/database/tables.ts';
import { conflict, type Refusal } from '../../platform/http/refusal.ts';
import { dayOfBound } from './coupon-dates.ts';
import type { CouponRow } from './coupon-tables.ts';
import { isUsedUp, usedUp } from './coupon-uses.ts';
import { coveredParts } from './covered-parts.ts';
import { couponWithCode, statusOf } from './find-coupons.ts';
export interface AppliedCoupon {
  coupon: CouponRow;
  covered: PartRow[];
}

interface Basket {
  parts: PartRow[];
  /** At shelf prices, so that a later change of delivery cannot take an order below the minimum. */
  goods: number;
}

/**
 * Gives the coupon and the parts that it covers, or else why it cannot be used. It knows nothing of the buyer, so that a
 * quote cannot tell who has ordered. An order must also pass `takeUse`.
 */
export async function applyCoupon(
  db: Database,
  typed: string,
  { parts, goods }: Basket,
  { currency, timeZone }: { currency: string; timeZone: string },
): Promise<AppliedCoupon | Refusal> {
  const coupon = await couponWithCode(db, typed);
  if (!coupon) return conflict('coupon_unknown', UNKNOWN_CODE);
  const { code, first_day, last_day, minimum } = coupon;
  const status = statusOf(coupon, dayOf(new Date(), timeZone), await isUsedUp(db, coupon));
  if (status === 'not_yet')
    return conflict(
      'coupon_not_yet',
      `The code ${code} can be used from ${formatDay(dayOfBound(String(first_day), timeZone))}.`,
    );
  if (status === 'expired')
    return conflict(
      'coupon_expired',
      `The code ${code} has expired. Its last day was ${formatDay(dayOfBound(String(last_day), timeZone))}.`,
    );
  if (status === 'used_up') return usedUp(coupon);

  const covered = await coveredParts(db, coupon, parts);
  if (!covered.length)
    return conflict('coupon_covers_nothing', `The code ${code} does not cover any of these parts.`);
  if (minimum !== null && goods < minimum)
    return conflict(
      'coupon_below_minimum',
      `The code ${code} needs parts for at least ${formatMinor(minimum, currency)}. Add ${formatMinor(minimum - goods, currency)} more.`,
    );
  return { coupon, covered };
}
