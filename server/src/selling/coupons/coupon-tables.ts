import type { CouponTerms } from '@motorcycle-parts/shared/selling/coupons/coupon-terms';
import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables.ts';
import type { Flag } from '../../platform/database/values.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** A coupon's uses are the orders that have it and are not cancelled. */
    coupons: CouponTerms & {
      id: Generated<number>;
      code: string;
      code_key: string;
      /** Minor units. */
      minimum: number | null;
      uses: number | null;
      uses_each: number | null;
      /**
       * At least this many uses are left, so that an order need not count all earlier ones. Cancelling does not raise it:
       * the orders are counted again when it runs out.
       */
      spare_uses: Generated<number>;
      /** YYYY-MM-DD, in the shop's time zone. Both days count. */
      first_day: string | null;
      last_day: string | null;
      /** JSON: `number[]`. A deleted category stays listed, or the coupon could come to cover everything. */
      category_ids: string;
      /** JSON: `string[]`. */
      brands: string;
      active: Flag;
      created_at: string;
      deleted_at: string | null;
    };
  }
}

export type CouponRow = Selectable<Tables['coupons']>;

export function scopeOf(coupon: CouponRow): { categoryIds: number[]; brands: string[] } {
  return { categoryIds: JSON.parse(coupon.category_ids), brands: JSON.parse(coupon.brands) };
}
