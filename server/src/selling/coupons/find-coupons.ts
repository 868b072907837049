import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import type { CouponStatus } from '@motorcycle-parts/shared/selling/coupons/coupon-schemas';
import { type SelectQueryBuilder, sql } from 'kysely';
import { dayOf } from '../../platform/calendar/calendar.ts';
import { prepared } from '../../platform/database/prepared.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';
import { boundHolds, type Present, presentFor } from './coupon-dates.ts';
import type { CouponRow } from './coupon-tables.ts';
import { usesOfCoupons } from './coupon-uses.ts';

/** Phones add a space after a word, and people copy codes with their own spacing. */
export function codeKey(code: string): string {
  return fold(code).replace(/\s/g, '');
}

export function liveCoupons(db: Database): SelectQueryBuilder<Tables, 'coupons', CouponRow> {
  return db.selectFrom('coupons').selectAll().where('deleted_at', 'is', null);
}

const selectByKey = prepared((db, { key }: { key: string }) =>
  liveCoupons(db).where('code_key', '=', key).where('active', '=', 1),
);

/** To a buyer, a coupon that is switched off does not exist. */
export async function couponWithCode(db: Database, code: string): Promise<CouponRow | undefined> {
  return (await selectByKey(db, { key: codeKey(code) }))[0];
}

export function statusOf(coupon: CouponRow, today: string, isUsedUp: boolean): CouponStatus {
  if (!coupon.active) return 'off';
  if (coupon.last_day && presentFor(coupon.last_day, today) > coupon.last_day) return 'expired';
  if (coupon.first_day && presentFor(coupon.first_day, today) < coupon.first_day) return 'not_yet';
  return isUsedUp ? 'used_up' : 'usable';
}

const selectUsable = prepared((db, present: Present) => {
  const used = usesOfCoupons(db)
    .select(sql<number>`count(*)`.as('count'))
    .where('coupon_id', '=', sql.ref<number>('coupons.id'));
  return liveCoupons(db)
    .where('active', '=', 1)
    .where(boundHolds('first_day', '<=', present))
    .where(boundHolds('last_day', '>=', present))
    .where((row) => row.or([row('uses', 'is', null), row('spare_uses', '>', 0), row('uses', '>', used)]))
    .limit(1);
});

/** Whether `statusOf` calls any coupon usable. It is in SQL, because every visitor's page asks. */
export async function hasUsableCoupon(db: Database, timeZone: string): Promise<boolean> {
  return (await selectUsable(db, { today: dayOf(new Date(), timeZone), time: now() })).length > 0;
}
