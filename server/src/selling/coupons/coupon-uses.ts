import type { SelectQueryBuilder } from 'kysely';
import { prepared } from '../../platform/database/prepared.ts';
import type { Database, Tables, Transaction } from '../../platform/database/tables.ts';
import { conflict, type Refusal } from '../../platform/http/refusal.ts';
import type { CouponRow } from './coupon-tables.ts';

/** An order uses its coupon until it is cancelled, in whatever way, so no move has to give a use back. */
export function usesOfCoupons(db: Database): SelectQueryBuilder<Tables, 'orders', object> {
  return db.selectFrom('orders').where('fulfilment_status', '!=', 'cancelled');
}

const selectUses = prepared((db, { id }: { id: number }) =>
  usesOfCoupons(db)
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('coupon_id', '=', id),
);

const selectUsesBy = prepared((db, { id, email }: { id: number; email: string }) =>
  usesOfCoupons(db)
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('coupon_id', '=', id)
    .where('email', '=', email),
);

const lockCoupon = prepared((db, { id }: { id: number }) =>
  db.selectFrom('coupons').select('id').where('id', '=', id).forNoKeyUpdate(),
);

/** Counts only for a coupon with a limit, since no other needs it. */
export async function usesAgainstLimit(db: Database, { id, uses }: CouponRow): Promise<number> {
  return uses === null ? 0 : ((await selectUses(db, { id }))[0]?.count ?? 0);
}

export function usedUp({ code }: CouponRow): Refusal {
  return conflict('coupon_used_up', `The code ${code} has been used up.`);
}

/**
 * Refuses an order that would pass the coupon's limits. The coupon stays locked until the transaction ends, so the next
 * order counts this one. Call it after locking the parts.
 */
export async function requireUseLeft(trx: Transaction, coupon: CouponRow, email: string): Promise<void> {
  const { id, code, uses, uses_each: usesEach } = coupon;
  if (uses === null && usesEach === null) return;
  await lockCoupon(trx, { id });
  if (uses !== null && (await usesAgainstLimit(trx, coupon)) >= uses) throw usedUp(coupon);
  if (usesEach === null) return;
  if (!email)
    throw conflict(
      'coupon_needs_email',
      `The code ${code} is limited for each customer, so it needs an e-mail address.`,
    );
  const [used] = await selectUsesBy(trx, { id, email });
  if ((used?.count ?? 0) >= usesEach)
    throw conflict(
      'coupon_used_by_you',
      `The code ${code} has already been used${usesEach > 1 ? ` ${usesEach} times` : ''} with this e-mail address.`,
    );
}

/** A reinstated order keeps its price, so only the limits on use can stop it: not the dates, nor a change to the coupon. */
export async function requireUseAgain(trx: Transaction, id: number, email: string): Promise<void> {
  const coupon = await trx.selectFrom('coupons').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  await requireUseLeft(trx, coupon, email);
}
