import type { Statements } from '../column-types.ts';

/** Coupons, and what an order keeps so that it can be priced for another delivery. */
export const coupons: Statements = ({ id, int, text, strict }) => [
  `create table coupons (
    id ${id},
    code ${text} not null,
    code_key ${text} not null,
    kind ${text} not null,
    value ${int} not null check (value >= 0),
    minimum ${int},
    uses ${int},
    uses_each ${int},
    spare_uses ${int} not null default 0,
    first_day ${text},
    last_day ${text},
    category_ids ${text} not null,
    brands ${text} not null,
    active ${int} not null,
    created_at ${text} not null,
    deleted_at ${text}
  ) ${strict}`,
  `create unique index coupons_code on coupons (code_key) where deleted_at is null`,

  `alter table orders add column coupon_id ${int} references coupons`,
  ...['coupon_code', 'coupon_terms', 'delivery_days'].map(
    (column) => `alter table orders add column ${column} ${text}`,
  ),
  `alter table orders add column discount_total ${int} not null default 0`,
  `create index orders_coupon on orders (coupon_id, email, fulfilment_status) where coupon_id is not null`,

  ...['shelf_price', 'covered'].map(
    (column) => `alter table order_lines add column ${column} ${int} not null default 0`,
  ),
  ...['tax_class', 'shipping_class'].map(
    (column) => `alter table order_lines add column ${column} ${text} not null default ''`,
  ),
  `alter table order_lines add column weight ${int}`,
  `update order_lines
    set shelf_price = price, weight = (select weight from parts where parts.id = order_lines.part_id)`,
];
