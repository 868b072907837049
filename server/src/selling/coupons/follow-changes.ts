import type { Transaction } from '../../platform/database/tables.ts';
import { scopeOf } from './coupon-tables.ts';
import { liveCoupons } from './find-coupons.ts';
// Coupons follow changes that are made elsewhere. Each caller holds the catalogue's lock, and has locked its parts.

/** `moves` maps each category that was merged to the one that stands for it. */
export async function followMergedCategories(trx: Transaction, moves: Map<number, number>): Promise<void> {
  for (const coupon of await liveCoupons(trx).where('category_ids', '!=', '[]').execute()) {
    const ids = new Set(scopeOf(coupon).categoryIds.map((id) => moves.get(id) ?? id));
    const category_ids = JSON.stringify([...ids]);
    if (category_ids !== coupon.category_ids)
      await trx.updateTable('coupons').set({ category_ids }).where('id', '=', coupon.id).execute();
  }
}

/** Amounts keep their face value, as prices do. */
export async function convertCoupons(trx: Transaction, converted: (minor: number) => number): Promise<void> {
  for (const { id, kind, value, minimum } of await liveCoupons(trx).execute()) {
    await trx
      .updateTable('coupons')
      .set({ value: kind === 'amount' ? converted(value) : value, minimum: minimum && converted(minimum) })
      .where('id', '=', id)
      .execute();
  }
}
