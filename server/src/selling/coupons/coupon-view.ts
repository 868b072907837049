import { joinPath } from '@motorcycle-parts/shared/catalogue/categories/category-path';
import { CALENDAR_SETTINGS } from '@motorcycle-parts/shared/platform/calendar/calendar-settings';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import { MONEY_SETTINGS } from '@motorcycle-parts/shared/platform/money/money-settings';
import type { Coupon } from '@motorcycle-parts/shared/selling/coupons/coupon-schemas';
import { describeTerms, HUNDREDTHS } from '@motorcycle-parts/shared/selling/coupons/coupon-terms';
import { sql } from 'kysely';
import { readStoredTree } from '../../catalogue/categories/stored-tree.ts';
import { dayOf } from '../../platform/calendar/calendar.ts';
import { isAmong } from '../../platform/database/bulk.ts';
import type { Database } from '../../platform/database/tables.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import type { CouponRow } from './coupon-tables.ts';
import { scopeOf } from './coupon-tables.ts';
import { usesOfCoupons } from './coupon-uses.ts';
import { statusOf } from './find-coupons.ts';

/** What a buyer is told that the coupon gives. */
export function describeCoupon(coupon: CouponRow, currency: string): string {
  const { categoryIds, brands } = scopeOf(coupon);
  const terms = describeTerms(coupon, currency);
  const isLimited = categoryIds.length + brands.length > 0 && coupon.kind !== 'free_delivery';
  return isLimited ? `${terms} selected parts` : terms;
}

export async function couponViews(db: Database, rows: CouponRow[]): Promise<Coupon[]> {
  const { currency, timeZone } = await readShopSettings(db, { ...MONEY_SETTINGS, ...CALENDAR_SETTINGS });
  const today = dayOf(new Date(), timeZone);
  const tree = await readStoredTree(db);
  const totals = await usesOfCoupons(db)
    .select(['coupon_id', sql<number>`count(*)`.as('used'), sql<number>`sum(discount_total)`.as('given')])
    .where(
      isAmong(
        db,
        'coupon_id',
        rows.map(({ id }) => id),
      ),
    )
    .groupBy('coupon_id')
    .execute();

  return rows.map((row) => {
    const { used = 0, given = 0 } = totals.find(({ coupon_id }) => coupon_id === row.id) ?? {};
    const { categoryIds, brands } = scopeOf(row);
    return {
      _id: String(row.id),
      code: row.code,
      description: describeCoupon(row, currency),
      percent: row.kind === 'percent' ? row.value / HUNDREDTHS : null,
      amount: row.kind === 'amount' ? toMajor(row.value, currency) : null,
      freeDelivery: row.kind === 'free_delivery',
      minimum: row.minimum === null ? null : toMajor(row.minimum, currency),
      uses: row.uses,
      usesEach: row.uses_each,
      from: row.first_day,
      until: row.last_day,
      categoryIds: categoryIds.map(String),
      categories: categoryIds.map((id) => joinPath(tree.pathOf(id))),
      brands,
      active: Boolean(row.active),
      status: statusOf(row, today, row.uses !== null && used >= row.uses),
      used,
      discountGiven: toMajor(given, currency),
      createdAt: row.created_at,
    };
  });
}
