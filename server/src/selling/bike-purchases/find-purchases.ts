import { modelKey } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { Bike, KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { BikePurchase } from '@motorcycle-parts/shared/selling/bike-purchases/purchase-schemas';
import { matchRows } from '../../catalogue/diagrams/match-rows.ts';
import { currentModel, currentModels } from '../../catalogue/fitment/merged-models.ts';
import { readBuyersTerms } from '../../catalogue/parts/sale-terms.ts';
import type { UserRow } from '../../people/users/user-tables.ts';
import { isAmong } from '../../platform/database/bulk.ts';
import type { Database } from '../../platform/database/tables.ts';
import { keptByCustomers, type OrderQuery, ofAccount } from '../orders/find-orders.ts';

const MOST_PARTS = 100;

/** The ways in which these orders name the bike. A missing year, on either side, stands for any. */
async function namesInOrders(db: Database, orders: OrderQuery, bike: Bike): Promise<string[]> {
  const rows = await orders.clearSelect().select('bike').distinct().execute();
  const named = rows.flatMap(({ bike: text }) => (text ? { ...(JSON.parse(text) as KnownBike), text } : []));
  const key = modelKey(await currentModel(db, bike));
  return (await currentModels(db, named))
    .filter(
      (ordered) => modelKey(ordered) === key && (!ordered.year || !bike.year || ordered.year === bike.year),
    )
    .map(({ text }) => text);
}

/** The parts that a customer has ordered for a bike and not had refunded, each once, the latest first. */
export async function findPurchases(db: Database, user: UserRow, bike: Bike): Promise<BikePurchase[]> {
  const hers = keptByCustomers(db).where(ofAccount(user.id)).where('fulfilment_status', '<>', 'cancelled');
  const names = await namesInOrders(db, hers, bike);
  if (names.length === 0) return [];

  const latestOfEachPart = db
    .selectFrom('order_lines')
    .select(({ fn }) => fn.max('id').as('id'))
    .where(
      'order_id',
      'in',
      hers
        .clearSelect()
        .select('id')
        .where(isAmong(db, 'bike', names)),
    )
    .where('part_id', 'is not', null)
    .whereRef('refunded', '<', 'quantity')
    .groupBy('part_id');
  const lines = await db
    .selectFrom('order_lines')
    .innerJoin('orders', 'orders.id', 'order_id')
    .select(['order_lines.id', 'order_id', 'created_at', 'part_id', 'name', 'img', 'quantity', 'refunded'])
    .where('order_lines.id', 'in', latestOfEachPart)
    .orderBy('order_id', 'desc')
    .orderBy('order_lines.id')
    .limit(MOST_PARTS)
    .execute();

  const offers = await matchRows(
    db,
    lines.map(({ part_id }) => ({ part_id, number: '' })),
    { terms: await readBuyersTerms(db, user), seesStock: false, bike },
  );
  return lines.map(({ id, order_id, created_at, name, img, quantity, refunded }, place) => ({
    orderId: String(order_id),
    lineId: String(id),
    orderedAt: created_at,
    name,
    img,
    quantity: quantity - refunded,
    part: offers[place]?.part ?? null,
    isReplaced: Boolean(offers[place]?.replaces),
  }));
}
