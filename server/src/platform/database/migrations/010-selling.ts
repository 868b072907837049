import { fold, keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import { sql } from 'kysely';
import type { Statements } from '../column-types.ts';
import type { Database } from '../tables.ts';

/** The tax of an amount, rounded half up, as the order was charged it. Both engines divide integers without a fraction. */
function taxOf(amount: string): string {
  const whole = '(100000 + orders.tax_rate * orders.tax_included)';
  return `((2 * ${amount} * orders.tax_rate + ${whole}) / (2 * ${whole}))`;
}

function netOf(amount: string): string {
  return `(${amount} - orders.tax_included * ${taxOf(amount)})`;
}

const LINE = 'order_lines.price * order_lines.quantity';

/** Not in SQL, because the engines fold only the case of ASCII. */
async function addSkusToSearch(db: Database): Promise<void> {
  const { rows } = await sql<{ part_id: number; sku: string }>`
    select distinct part_id, sku from order_lines where sku <> ''`.execute(db);
  await sql`create index lines_of_part on order_lines (part_id)`.execute(db);
  for (const { part_id, sku } of rows) {
    await sql`update orders set search_text = search_text || ${`\n${fold(sku)}\n${keyOf(sku)}`}
      where id in (select order_id from order_lines where part_id = ${part_id} and sku = ${sku})`.execute(db);
  }
  await sql`drop index lines_of_part`.execute(db);
}

/** An order's one tax rate moves to its lines, its tracking to a shipment, and its history to the events. */
export const selling: Statements = ({ id, int, text, strict }, engine) => [
  ...['discount', 'net', 'tax_rate', 'tax'].map(
    (column) =>
      `alter table order_lines add column ${column} ${int} not null default 0 check (${column} >= 0)`,
  ),
  `update order_lines set net = ${netOf(LINE)}, tax_rate = orders.tax_rate, tax = ${taxOf(LINE)}
    from orders where orders.id = order_lines.order_id`,
  `create table delivery_charges (
    order_id ${int} not null references orders,
    tax_rate ${int} not null,
    net ${int} not null check (net >= 0),
    tax ${int} not null check (tax >= 0),
    primary key (order_id, tax_rate)
  ) ${strict}`,
  `insert into delivery_charges (order_id, tax_rate, net, tax)
    select id, tax_rate, ${netOf('delivery_price')}, ${taxOf('delivery_price')}
    from orders where delivery_price > 0`,

  `create table shipments (
    id ${id},
    order_id ${int} not null references orders,
    kind ${text} not null,
    tracking_number ${text} not null,
    tracking_url ${text} not null,
    actor_id ${int} references users,
    created_at ${text} not null
  ) ${strict}`,
  `create index shipments_order on shipments (order_id)`,
  `create table shipment_lines (
    shipment_id ${int} not null references shipments,
    line_id ${int} not null references order_lines,
    quantity ${int} not null check (quantity > 0),
    primary key (shipment_id, line_id)
  ) ${strict}`,
  `create index shipment_lines_line on shipment_lines (line_id)`,
  `insert into shipments (order_id, kind, tracking_number, tracking_url, actor_id, created_at)
    select orders.id, fulfilment_status, tracking_number, tracking_url, actor_id,
      coalesce(order_events.created_at, orders.created_at)
    from orders
    left join order_events on order_events.order_id = orders.id and order_events.type = fulfilment_status
    where fulfilment_status in ('shipped', 'collected')
    order by orders.id`,
  // Only the stock's history tells units that were refunded before the order left from those that came back.
  `insert into shipment_lines (shipment_id, line_id, quantity)
    select shipments.id, order_lines.id, -on_hand_change
    from stock_movements
    join shipments on shipments.order_id = stock_movements.order_id
    join order_lines on order_lines.order_id = shipments.order_id and order_lines.part_id = stock_movements.part_id
    where reason in ('shipped', 'collected') and on_hand_change < 0`,
  ...['tax_rate', 'tracking_number', 'tracking_url'].map(
    (column) => `alter table orders drop column ${column}`,
  ),

  `create table events (
    id ${id},
    type ${text} not null,
    subject_id ${int} not null,
    data ${text} not null,
    actor_id ${int} references users,
    created_at ${text} not null
  ) ${strict}`,
  `create index events_subject on events (subject_id)`,
  `insert into events (type, subject_id, data, actor_id, created_at)
    select 'order.' || type, order_id,
      cast(${engine === 'sqlite' ? 'json_object' : 'json_build_object'}('note', note) as text), actor_id, created_at
    from order_events order by id`,
  `drop table order_events`,

  addSkusToSearch,
];
