import type { Shipment, ShipmentRecord } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { Units } from '@motorcycle-parts/shared/selling/orders/units';
import { insertRow } from '../../platform/database/prepared.ts';
import type { Transaction } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';
import { conflict, invalid } from '../../platform/http/refusal.ts';
import { issueParcelInvoice } from '../invoices/issue-invoice.ts';
import { changeOrder, requireMove } from '../orders/order-state.ts';
import { type LockedLine, lockLines, sendUnits } from '../orders/order-stock.ts';
import type { OrderRow } from '../orders/order-tables.ts';
import { hasOpenProblem } from '../payments/problems.ts';
import { requireNoRefundUnderWay } from '../refunds/refunds.ts';
import { closePlan, type LineUnits } from './planned-parcels.ts';
import { usualTrackingLink } from './tracking-link.ts';

interface HandOver extends Shipment {
  kind: ShipmentRecord['kind'];
  /** Without them, all that is left goes. */
  lines?: LineUnits[];
}

/** An order that was refunded in Stripe's dashboard still has its goods, and was most likely meant to be cancelled. */
async function requireMeantToGo(trx: Transaction, order: OrderRow): Promise<void> {
  if (order.payment_status !== 'refunded' || !(await hasOpenProblem(trx, order.id))) return;
  throw conflict(
    'unsettled',
    'All of the money for this order has gone back, and it has a payment problem. Deal with that first.',
  );
}

function allThatIsLeft(locked: LockedLine[]): LineUnits[] {
  const lacking = locked.find(({ waiting }) => waiting > 0);
  if (lacking) {
    throw conflict(
      'not_ready',
      `This order still waits for ${lacking.waiting} of ${lacking.line.name}, so only part of it can go.`,
    );
  }
  return locked.map(({ line, ready }) => ({ lineId: line.id, quantity: ready }));
}

/** Each of the order's lines, with the units of it that go. */
function unitsToSend(
  locked: LockedLine[],
  wanted = allThatIsLeft(locked),
): (LockedLine & { units: number })[] {
  if (!wanted.every(({ lineId }) => locked.some(({ line }) => line.id === lineId)))
    throw invalid("lines must hold only this order's lines.");
  return locked.map((each) => ({
    ...each,
    units: wanted.find(({ lineId }) => lineId === each.line.id)?.quantity ?? 0,
  }));
}

function goodsOf<Line extends LockedLine>(lines: Line[], quantityOf: (line: Line) => number): Units[] {
  return lines
    .map((each) => ({ name: each.line.name, quantity: quantityOf(each) }))
    .filter(({ quantity }) => quantity > 0);
}

/** Takes ready units of a locked order off the shelf as one shipment, and gives its id. The last closes the order. */
export async function handOver(
  trx: Transaction,
  order: OrderRow,
  { kind, lines: wanted, trackingNumber: number, trackingUrl }: HandOver,
  actorId: number,
): Promise<number> {
  requireMove(order, kind === 'shipped' ? 'ship' : 'collect');
  await requireNoRefundUnderWay(trx, order.id);
  await requireMeantToGo(trx, order);
  if (kind === 'collected' && order.reverse_charge)
    throw conflict(
      'reverse_charge',
      'This order has no tax because it is sent abroad. Change its delivery to collection first, which adds the tax.',
    );
  const lines = unitsToSend(await lockLines(trx, order.id), wanted);
  const tracking = { number, url: trackingUrl || (await usualTrackingLink(trx, order, number)) };
  const { id } = await trx
    .insertInto('shipments')
    .values({
      order_id: order.id,
      kind,
      tracking_number: tracking.number,
      tracking_url: tracking.url,
      actor_id: actorId,
      created_at: now(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  for (const each of lines.filter(({ units }) => units > 0)) {
    await sendUnits(trx, each, each.units, { reason: kind, orderId: order.id, actorId });
    await insertRow(trx, 'shipment_lines', { shipment_id: id, line_id: each.line.id, quantity: each.units });
  }
  await closePlan(trx, order.id, kind === 'shipped' ? id : null);

  const invoice = order.on_account ? await issueParcelInvoice(trx, order, lines) : undefined;

  const isLast = lines.every(({ ready, waiting, units }) => ready + waiting === units);
  const isWhole = isLast && lines.every(({ line }) => line.shipped === 0);
  const goods = goodsOf(lines, ({ units }) => units);
  const part = isWhole
    ? undefined
    : { goods, leftBehind: goodsOf(lines, ({ ready, units }) => ready - units) };
  await changeOrder(
    trx,
    order,
    { fulfilment_status: isLast ? kind : 'open' },
    kind === 'shipped'
      ? { type: 'order.shipped', actorId, data: { shipmentId: id, tracking, part, invoice } }
      : { type: 'order.collected', actorId, data: { shipmentId: id, part, invoice } },
  );
  return id;
}
