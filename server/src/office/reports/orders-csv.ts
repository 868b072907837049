import { CALENDAR_SETTINGS } from '@motorcycle-parts/shared/platform/calendar/calendar-settings';
import type { Period } from '@motorcycle-parts/shared/platform/calendar/period-schemas';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import { FULFILMENT_LABELS, PAYMENT_LABELS } from '@motorcycle-parts/shared/selling/orders/order-labels';
import { sql } from 'kysely';
import { addDays, dayOf } from '../../platform/calendar/calendar.ts';
import { chunksInSpan } from '../../platform/database/in-chunks.ts';
import type { Database } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';
import { type Cell, csvPieces } from '../../platform/http/csv.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import { addressOf } from '../../selling/orders/addresses.ts';
import { orderNumber } from '../../selling/orders/order-number.ts';
import type { OrderRow } from '../../selling/orders/order-tables.ts';
import { vatNumberOf } from '../../selling/orders/order-terms.ts';

const HEADER = [
  'Order',
  'Date',
  'Customer',
  'E-mail',
  'Phone',
  'Parts',
  'Payment',
  'Fulfilment',
  'Delivery method',
  'Country',
  'Currency',
  'Goods',
  'Delivery',
  'Tax',
  'Prices include tax',
  'Total',
  'Refunded',
  'Discount',
  'Coupon',
  'Company',
  'VAT number',
  'On account',
  'Reference',
];

const COLUMNS = [
  'id',
  'created_at',
  'cust_name',
  'email',
  'phone',
  'payment_status',
  'fulfilment_status',
  'delivery_name',
  'address',
  'currency',
  'goods_total',
  'delivery_price',
  'tax_total',
  'tax_included',
  'grand_total',
  'refunded_total',
  'discount_total',
  'coupon_code',
  'company',
  'reverse_charge',
  'vat_number',
  'checked_vat_number',
  'on_account',
  'reference',
] as const;

const PARTS = sql<string>`(
  select coalesce(string_agg(quantity || ' × ' || name, ', ' order by id), '') from order_lines where order_id = orders.id
)`;

function cellsOf(order: Pick<OrderRow, (typeof COLUMNS)[number]>, day: string, parts: string): Cell[] {
  const major = (minor: number): number => toMajor(minor, order.currency);
  return [
    orderNumber(order.id),
    day,
    order.cust_name,
    order.email,
    order.phone,
    parts,
    PAYMENT_LABELS[order.payment_status],
    FULFILMENT_LABELS[order.fulfilment_status],
    order.delivery_name,
    addressOf(order)?.country ?? '',
    order.currency,
    major(order.goods_total),
    major(order.delivery_price),
    major(order.tax_total),
    order.tax_included ? 'yes' : 'no',
    major(order.grand_total),
    major(order.refunded_total),
    major(order.discount_total),
    order.coupon_code,
    order.company,
    vatNumberOf(order),
    order.on_account ? 'yes' : 'no',
    order.reference,
  ];
}

/** Every order placed in the period. Deleted ones are in it too: deleting only hides. */
export async function* ordersCsv(db: Database, { from, to }: Period): AsyncGenerator<string> {
  const { timeZone } = await readShopSettings(db, CALENDAR_SETTINGS);
  const placedOn = (time: string): string => dayOf(new Date(time), timeZone);
  const today = placedOn(now());
  // A day's margin each way covers every time zone. The exact days are picked below.
  const span = { column: 'created_at', from: addDays(from, -1), to: addDays(to < today ? to : today, 2) };
  const orders = db.selectFrom('orders').select([...COLUMNS, PARTS.as('parts')]);
  yield* csvPieces(HEADER, chunksInSpan(orders, 'orders', span), (chunk) =>
    chunk.flatMap((order) => {
      const day = placedOn(order.created_at);
      return day >= from && day <= to ? [cellsOf(order, day, order.parts)] : [];
    }),
  );
}
