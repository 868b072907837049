import { type SelectQueryBuilder, sql } from 'kysely';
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

const takeSpareUse = prepared((db, { id }: { id: number }) =>
  db
    .updateTable('coupons')
    .set({ spare_uses: sql`spare_uses - 1` })
    .where('id', '=', id)
    .returning(['uses', 'spare_uses']),
);

async function countUses(db: Database, id: number): Promise<number> {
  return (await selectUses(db, { id }))[0]?.count ?? 0;
}

export async function isUsedUp(db: Database, { id, uses, spare_uses }: CouponRow): Promise<boolean> {
  return uses !== null && spare_uses <= 0 && (await countUses(db, id)) >= uses;
}

export function usedUp({ code }: CouponRow): Refusal {
  return conflict('coupon_used_up', `The code ${code} has been used up.`);
}

/**
 * Takes a use for an order that this transaction has stored or reopened, or refuses it for the coupon's limits. The coupon
 * stays locked until the transaction ends, so the next order counts this one. Call it after locking the parts.
 */
export async function takeUse(trx: Transaction, coupon: CouponRow, email: string): Promise<void> {
  const { id, code, uses_each: usesEach } = coupon;
  if (coupon.uses === null && usesEach === null) return;
  const [locked] = await takeSpareUse(trx, { id });
  if (locked?.uses && locked.spare_uses < 0) {
    const spare_uses = locked.uses - (await countUses(trx, id));
    if (spare_uses < 0) throw usedUp(coupon);
    await trx.updateTable('coupons').set({ spare_uses }).where('id', '=', id).execute();
  }
  if (usesEach === null) return;
  if (!email)
    throw conflict(
      'coupon_needs_email',
      `The code ${code} is limited for each customer, so it needs an e-mail address.`,
    );
  const [used] = await selectUsesBy(trx, { id, email });
  if ((used?.count ?? 0) > usesEach)
    throw conflict(
      'coupon_used_by_you',
      `The code ${code} has already been used${usesEach > 1 ? ` ${usesEach} times` : ''} with this e-mail address.`,
    );
}

/** A reinstated order keeps its price, so only the limits on use can stop it: not the dates, nor a change to the coupon. */
export async function takeUseAgain(trx: Transaction, id: number, email: string): Promise<void> {
  const coupon = await trx.selectFrom('coupons').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  await takeUse(trx, coupon, email);
}
