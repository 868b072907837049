import type { Coupon } from '@motorcycle-parts/shared/selling/coupons/coupon-schemas';
import type { CouponTerms } from '@motorcycle-parts/shared/selling/coupons/coupon-terms';
import { amountText } from '../../platform/display/figures.tsx';
export const NEW_COUPON = {
  code: '',
  kind: 'percent' as CouponTerms['kind'],
  percent: '',
  amount: '',
  minimum: '',
  uses: '',
  usesEach: '',
  /** react-admin's DateInput gives null for a date that is cleared. */
  from: '' as string | null,
  until: '' as string | null,
  categoryIds: [] as string[],
  brands: [] as string[],
};

export type CouponValues = typeof NEW_COUPON;

export function couponValues(coupon: Coupon, currency: string): CouponValues {
  const { code, percent, amount, freeDelivery, minimum, uses, usesEach, from, until, categoryIds, brands } =
    coupon;
  return {
    code,
    kind: freeDelivery ? 'free_delivery' : percent ? 'percent' : 'amount',
    percent: String(percent ?? ''),
    amount: amountText(amount, currency),
    minimum: amountText(minimum, currency),
    uses: String(uses ?? ''),
    usesEach: String(usesEach ?? ''),
    from: from ?? '',
    until: until ?? '',
    categoryIds,
    brands,
  };
}

/** The form keeps a figure that was typed for another kind, but does not send it. The chosen kind's must not be empty. */
export function couponRequest({ kind, percent, amount, ...rest }: CouponValues): object {
  return {
    ...rest,
    percent: kind === 'percent' ? percent || 0 : null,
    amount: kind === 'amount' ? amount || 0 : null,
    freeDelivery: kind === 'free_delivery',
  };
}
