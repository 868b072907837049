import { isInOrder } from '@motorcycle-parts/shared/catalogue/prices/sale-dates';
import type { CouponChanges } from '@motorcycle-parts/shared/selling/coupons/coupon-schemas';
import type { CouponTerms } from '@motorcycle-parts/shared/selling/coupons/coupon-terms';
import { HUNDREDTHS } from '@motorcycle-parts/shared/selling/coupons/coupon-terms';
import type { Insertable } from 'kysely';
import { withCatalogue } from '../../catalogue/parts/locks.ts';
import { logChange } from '../../people/changes/log-change.ts';
import { isAmong } from '../../platform/database/bulk.ts';
import { countOf } from '../../platform/database/count.ts';
import type { Database, Tables, Transaction } from '../../platform/database/tables.ts';
import { flag, now, rowId } from '../../platform/database/values.ts';
import { conflict, invalid, notFound } from '../../platform/http/refusal.ts';
import { exactMinor, shopCurrency } from '../../platform/money/currency.ts';
import { storedBound } from './coupon-dates.ts';
import type { CouponRow } from './coupon-tables.ts';
import { scopeOf } from './coupon-tables.ts';
import { codeKey, liveCoupons } from './find-coupons.ts';
import { logCoupon } from './log-coupon.ts';

type Columns = Omit<Insertable<Tables['coupons']>, 'created_at'>;

export async function readCoupon(db: Database, id: string): Promise<CouponRow> {
  const row = await liveCoupons(db).where('id', '=', rowId(id)).executeTakeFirst();
  if (!row) throw notFound('coupon');
  return row;
}

/** A change that names what the coupon gives replaces what it gave. */
function termsOf(changes: CouponChanges, before: CouponTerms | undefined, currency: string): CouponTerms {
  const { percent, amount, freeDelivery } = changes;
  const given: CouponTerms[] = [];
  if (percent) given.push({ kind: 'percent', value: Math.round(percent * HUNDREDTHS) });
  if (amount) given.push({ kind: 'amount', value: exactMinor('amount', amount, currency) });
  if (freeDelivery) given.push({ kind: 'free_delivery', value: 0 });
  const isKept = before && { percent, amount, free_delivery: freeDelivery }[before.kind] === undefined;
  const [terms = isKept ? before : undefined, another] = given;
  if (!terms || another) throw invalid('A coupon gives one of percent, amount and freeDelivery.');
  return { kind: terms.kind, value: terms.value };
}

async function requireFreeCode(trx: Transaction, code: string, ownId = 0): Promise<void> {
  const twin = await liveCoupons(trx)
    .where('code_key', '=', codeKey(code))
    .where('id', '!=', ownId)
    .executeTakeFirst();
  if (twin) throw conflict('coupon_exists', `There is already a coupon with the code ${twin.code}.`);
}

async function categoriesOf(trx: Transaction, wanted: string[], before: number[]): Promise<number[]> {
  const ids = [...new Set(wanted.map(rowId))];
  const added = ids.filter((id) => !before.includes(id));
  if ((await countOf(trx.selectFrom('categories').where(isAmong(trx, 'id', added)))) < added.length)
    throw invalid('categoryIds must be categories of this shop.');
  return ids;
}

async function columnsOf(trx: Transaction, changes: CouponChanges, before?: CouponRow): Promise<Columns> {
  const currency = await shopCurrency(trx);
  const scope = before ? scopeOf(before) : { categoryIds: [], brands: [] };
  const {
    code = before?.code ?? '',
    uses = before?.uses,
    usesEach = before?.uses_each,
    from = before?.first_day,
    until = before?.last_day,
    brands = scope.brands,
    active = before?.active !== 0,
    minimum,
    categoryIds,
  } = changes;
  if (!codeKey(code)) throw invalid('code is required.');
  if (!isInOrder({ from: from ?? null, until: until ?? null }))
    throw invalid('until must not be before from.');
  await requireFreeCode(trx, code, before?.id);
  return {
    ...termsOf(changes, before, currency),
    code,
    code_key: codeKey(code),
    minimum: minimum ? exactMinor('minimum', minimum, currency) : minimum,
    uses,
    uses_each: usesEach,
    spare_uses: 0,
    first_day: storedBound(from),
    last_day: storedBound(until),
    category_ids: JSON.stringify(
      categoryIds ? await categoriesOf(trx, categoryIds, scope.categoryIds) : scope.categoryIds,
    ),
    brands: JSON.stringify(brands),
    active: flag(active),
  };
}

export function addCoupon(db: Database, coupon: CouponChanges, actorId: number): Promise<number> {
  return withCatalogue(db, async (trx) => {
    const values = { ...(await columnsOf(trx, coupon)), created_at: now() };
    const added = await trx.insertInto('coupons').values(values).returningAll().executeTakeFirstOrThrow();
    await logCoupon(trx, actorId, added);
    return added.id;
  });
}

/** Orders that have the coupon keep the terms that they were placed on. */
export function changeCoupon(
  db: Database,
  id: string,
  changes: CouponChanges,
  actorId: number,
): Promise<void> {
  return withCatalogue(db, async (trx) => {
    const before = await readCoupon(trx, id);
    const after = await trx
      .updateTable('coupons')
      .set(await columnsOf(trx, changes, before))
      .where('id', '=', before.id)
      .returningAll()
      .executeTakeFirstOrThrow();
    await logCoupon(trx, actorId, after, before);
  });
}

/** The row stays for the orders that point at it. Its code is free for a new coupon. */
export function deleteCoupon(db: Database, id: string, actorId: number): Promise<void> {
  return withCatalogue(db, async (trx) => {
    const coupon = await readCoupon(trx, id);
    await trx.updateTable('coupons').set({ deleted_at: now() }).where('id', '=', coupon.id).execute();
    await logChange(trx, actorId, { kind: 'prices', subject: `Coupon ${coupon.code}`, summary: 'Deleted' });
  });
}
