import type { Shipment } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { takeStock } from '../../catalogue/stock/stock.ts';
import type { Transaction } from '../../platform/database/tables.ts';
import { conflict } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import { usualTrackingLink } from '../delivery/tracking-link.ts';
import { problemsOf } from '../payments/problems.ts';
import { requireNoRefundUnderWay } from '../refunds/refunds.ts';
import { changeOrder, moveOrder } from './order-state.ts';
import { lockLines } from './order-stock.ts';
import type { OrderRow } from './order-tables.ts';

/** An order that was refunded in Stripe's dashboard still has its goods, and was most likely meant to be cancelled. */
async function requireMeantToGo(trx: Transaction, order: OrderRow): Promise<void> {
  if (order.payment_status !== 'refunded') return;
  if ((await problemsOf(trx, order.id)).every(({ resolved }) => resolved)) return;
  throw conflict(
    'unsettled',
    'All of the money for this order has gone back, and it has a payment problem. Deal with that first.',
  );
}

async function handOver(
  trx: Transaction,
  order: OrderRow,
  reason: 'collected' | 'shipped',
  actorId: number,
): Promise<void> {
  const orderId = order.id;
  await requireNoRefundUnderWay(trx, orderId);
  await requireMeantToGo(trx, order);
  for (const { line, part } of await lockLines(trx, orderId)) {
    await takeStock(trx, part, line.quantity - line.refunded, { reason, orderId, actorId });
  }
}

export function collectOrder({ db }: Shop, id: number, actorId: number): Promise<void> {
  return moveOrder(db, id, 'collect', async (trx, order) => {
    await handOver(trx, order, 'collected', actorId);
    await changeOrder(trx, order, { fulfilment_status: 'collected' }, { type: 'collected', actorId });
  });
}

export function shipOrder(
  { db }: Shop,
  id: number,
  { trackingNumber, trackingUrl }: Shipment,
  actorId: number,
): Promise<void> {
  return moveOrder(db, id, 'ship', async (trx, order) => {
    await handOver(trx, order, 'shipped', actorId);
    const changes = {
      fulfilment_status: 'shipped',
      tracking_number: trackingNumber,
      tracking_url: trackingUrl || (await usualTrackingLink(trx, order, trackingNumber)),
    } as const;
    await changeOrder(trx, order, changes, { type: 'shipped', actorId, note: trackingNumber });
  });
}
