import type { PartRow } from '../../../server/src/catalogue/parts/part-tables.ts';
import { addressDigest } from '../../../server/src/selling/shipments/planned-parcels.ts';
import { issueInvoice } from './paper.ts';
import { OWNER_ID } from './people.ts';
import { record, type Sale, type World } from './sale.ts';

export const TRACKING_URL = 'https://post.example/track/{number}';

export function pay(world: World, sale: Sale, method: 'card' | 'offline'): void {
  const { time } = world;
  const { id: order_id, grand_total: amount, currency } = sale.order;
  const [reference, actorId] = method === 'card' ? [`pi_sample_${order_id}`, null] : ['', OWNER_ID];
  const money = { order_id, amount, created_at: time.now() };
  if (method === 'card') {
    const intent = { provider_id: reference, currency, status: 'paid', live: 1 } as const;
    sale.intentId = time.add('card_intents', { ...money, ...intent }).id;
  }
  const tender = method === 'card' ? null : 'transfer';
  time.add('payments', { ...money, method, tender, reference, actor_id: actorId });
  sale.order.payment_status = 'paid';
  issueInvoice(world, sale);
  record(world, sale, { type: 'order.paid', data: { method, amount }, actorId, news: 'is paid' });
}

/** Each day's parcels leave in one round. */
function packInRound(world: World, { order, lines }: Sale, shipment_id: number): void {
  const { time } = world;
  if (world.round?.day !== time.day)
    world.round = { day: time.day, id: time.add('rounds', { created_at: time.now(), labelled: 1 }).id };
  time.add('planned_parcels', {
    round_id: world.round.id,
    order_id: order.id,
    label: 1,
    lines: JSON.stringify(lines.map(({ id, quantity }) => ({ lineId: id, quantity }))),
    address_digest: addressDigest(order),
    state: 'sent',
    shipment_id,
  });
}

export function send(world: World, sale: Sale): void {
  const { time, shelves } = world;
  const { order, lines, parts } = sale;
  const kind = order.address ? 'shipped' : 'collected';
  const number = order.address ? `3SMPL${String((order.id * 7_654_321) % 1e9).padStart(9, '0')}` : '';
  const url = number && TRACKING_URL.replace('{number}', number);
  const { id: shipmentId } = time.add('shipments', {
    order_id: order.id,
    kind,
    tracking_number: number,
    tracking_url: url,
    actor_id: OWNER_ID,
    created_at: time.now(),
  });
  for (const [index, line] of lines.entries()) {
    line.shipped = line.quantity;
    time.put('shipment_lines', { shipment_id: shipmentId, line_id: line.id, quantity: line.quantity });
    const cause = { reason: kind, orderId: order.id, actorId: OWNER_ID } as const;
    shelves.move(parts[index] as PartRow, -line.quantity, -line.quantity, cause);
  }
  if (order.address) packInRound(world, sale, shipmentId);
  order.fulfilment_status = kind;
  const data = { shipmentId, tracking: { number, url } };
  record(world, sale, { type: `order.${kind}`, data, actorId: OWNER_ID, news: number && 'is on its way' });
}

export function expire(world: World, sale: Sale): void {
  const { order, lines, parts } = sale;
  for (const [index, line] of lines.entries()) {
    line.restocked = line.quantity;
    const cause = { reason: 'expired', orderId: order.id, actorId: null } as const;
    world.shelves.move(parts[index] as PartRow, 0, -line.quantity, cause);
  }
  order.fulfilment_status = 'cancelled';
  record(world, sale, { type: 'order.expired', data: {}, actorId: null, news: 'has expired' });
}

export function dispute(world: World, sale: Sale, isResolved: boolean): void {
  const [order_id, now] = [sale.order.id, world.time.now()];
  const message = 'A sample dispute of the card payment.';
  const problem = { order_id, key: `sample-${order_id}`, kind: 'dispute', message } as const;
  world.time.add('payment_problems', { ...problem, created_at: now, resolved_at: isResolved ? now : null });
  record(world, sale, { type: 'order.problem', data: { message }, actorId: null });
}
