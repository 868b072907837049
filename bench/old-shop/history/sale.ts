import type { Taxed } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import type { Settings } from '@motorcycle-parts/shared/settings';
import type { PartRow } from '../../../server/src/catalogue/parts/part-tables.ts';
import { flag } from '../../../server/src/platform/database/values.ts';
import type { Events } from '../../../server/src/platform/events/events.ts';
import { goodsLineOf } from '../../../server/src/selling/checkout/basket-goods.ts';
import { lineAmounts } from '../../../server/src/selling/orders/order-amounts.ts';
import { orderNumber } from '../../../server/src/selling/orders/order-number.ts';
import { orderSearchText } from '../../../server/src/selling/orders/order-search-text.ts';
import type { LineRow, OrderRow } from '../../../server/src/selling/orders/order-tables.ts';
import { termsFor } from '../../../server/src/selling/orders/order-terms.ts';
import { mail, type Person } from './people.ts';
import type { Shelves } from './shelves.ts';
import type { Timeline } from './timeline.ts';

export const COUPON = { id: 1, code: 'SAMPLE10', terms: { kind: 'percent', value: 1000 } } as const;

export interface World {
  time: Timeline;
  shelves: Shelves;
  settings: Settings;
  /** The last numbers of invoices and credit notes. */
  counters: { invoice: number; credit_note: number };
  round?: { id: number; day: number };
}

/** An order as it stands. Its rows are those that will be written. */
export interface Sale {
  order: OrderRow;
  lines: LineRow[];
  parts: PartRow[];
  delivery: Taxed[];
  invoice?: string;
  intentId?: number;
}

export function record<Type extends keyof Events>(
  { time }: World,
  { order }: Sale,
  event: { type: Type; data: Events[Type]; actorId: number | null; news?: string },
): void {
  const { type, data, actorId, news } = event;
  const row = { type, subject_id: order.id, data: JSON.stringify(data), actor_id: actorId };
  time.add('events', { ...row, created_at: time.now() });
  if (news) mail(time, order.email, `Order ${orderNumber(order.id)} ${news}`);
}

export function fillBasket({ time, shelves }: World): Map<PartRow, number> {
  const basket = new Map<PartRow, number>();
  for (let more = true; more || basket.size === 0; more = basket.size < 12 && time.random() < 0.55) {
    const [part, quantity] = [shelves.pick(), 1 + Math.floor(time.random() ** 4 * 4)];
    if (part.on_hand - part.reserved >= quantity) basket.set(part, quantity);
  }
  return basket;
}

export function place(
  world: World,
  buyer: Person,
  basket: Map<PartRow, number>,
  payment: 'card' | 'in_advance' | 'account',
): Sale {
  const { time, shelves, settings } = world;
  const parts = [...basket.keys()];
  const coupon = !buyer.company && time.random() < 0.05 ? COUPON : null;
  const goods = [...basket].map(([part, quantity]) => ({
    ...goodsLineOf(part, quantity, undefined),
    covered: coupon !== null,
  }));
  const choice = time.random() < 0.1 ? { method: 'collection' } : { method: 'post', address: buyer.address };
  const { columns, priced } = termsFor(settings, { lines: goods, coupon: coupon?.terms ?? null }, choice);
  const order = time.add('orders', {
    user_id: buyer.id,
    placed_by: buyer.id,
    guest_token: buyer.id ? null : `sample-${time.random()}`,
    cust_name: buyer.name,
    email: buyer.email,
    phone: buyer.phone,
    company: buyer.company,
    currency: settings.currency,
    coupon_id: coupon?.id ?? null,
    coupon_code: coupon?.code ?? null,
    coupon_terms: coupon && JSON.stringify(coupon.terms),
    payment_status: 'unpaid',
    fulfilment_status: 'open',
    on_account: flag(payment === 'account'),
    account_invoiced: 0,
    account_due: 0,
    credited_total: 0,
    credited_tax: 0,
    refunded_total: 0,
    vat_number: '',
    expires_at: null,
    deleted_at: null,
    search_text: orderSearchText(buyer, parts),
    created_at: time.now(),
    ...columns,
  }) as unknown as OrderRow;

  const lines = [...basket].map(([part, quantity], index) => {
    const { id: part_id, name, sku, img, cost, weight } = part;
    const line = time.add('order_lines', {
      order_id: order.id,
      part_id,
      name,
      sku,
      img,
      cost,
      weight,
      quantity,
      shelf_price: part.price,
      tax_class: part.tax_class,
      shipping_class: '',
      covered: flag(coupon !== null),
      shipped: 0,
      refunded: 0,
      restocked: 0,
      ...lineAmounts(priced, index),
    }) as unknown as LineRow;
    if (part.backorder) time.add('stock_waits', { line_id: line.id, order_id: order.id, part_id, quantity });
    else shelves.move(part, 0, quantity, { reason: 'ordered', orderId: order.id, actorId: buyer.id });
    return line;
  });
  for (const { net, tax, taxRate } of priced.delivery)
    time.put('delivery_charges', { order_id: order.id, tax_rate: taxRate, net, tax });

  const sale = { order, lines, parts, delivery: priced.delivery };
  record(world, sale, { type: 'order.placed', data: { payment }, actorId: buyer.id, news: 'is placed' });
  mail(time, settings.seller.email, `Order ${orderNumber(order.id)} is new, from ${buyer.name}`);
  return sale;
}
