import { CALENDAR_SETTINGS } from '@motorcycle-parts/shared/platform/calendar/calendar-settings';
import type { Period } from '@motorcycle-parts/shared/platform/calendar/period-schemas';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import { FULFILMENT_LABELS, PAYMENT_LABELS } from '@motorcycle-parts/shared/selling/orders/order-labels';
import { addDays, dayOf } from '../../platform/calendar/calendar.ts';
import { isAmong } from '../../platform/database/bulk.ts';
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

function cellsOf(order: Pick<OrderRow, (typeof COLUMNS)[number]>, day: string, parts: string[]): Cell[] {
  const major = (minor: number): number => toMajor(minor, order.currency);
  return [
    orderNumber(order.id),
    day,
    order.cust_name,
    order.email,
    order.phone,
    parts.join(', '),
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

async function partsOf(db: Database, ids: number[]): Promise<Map<number, string[]>> {
  const lines = await db
    .selectFrom('order_lines')
    .select(['order_id', 'quantity', 'name'])
    .where(isAmong(db, 'order_id', ids))
    .orderBy('order_id')
    .orderBy('id')
    .execute();
  const parts = new Map<number, string[]>(ids.map((id) => [id, []]));
  for (const { order_id, quantity, name } of lines) parts.get(order_id)?.push(`${quantity} × ${name}`);
  return parts;
}

/** Every order placed in the period. Deleted ones are in it too: deleting only hides. */
export async function* ordersCsv(db: Database, { from, to }: Period): AsyncGenerator<string> {
  const { timeZone } = await readShopSettings(db, CALENDAR_SETTINGS);
  const placedOn = (time: string): string => dayOf(new Date(time), timeZone);
  const today = placedOn(now());
  // A day's margin each way covers every time zone. The exact days are picked below.
  const span = { column: 'created_at', from: addDays(from, -1), to: addDays(to < today ? to : today, 2) };
  const chunks = chunksInSpan(db.selectFrom('orders').select(COLUMNS), 'orders', span);
  yield* csvPieces(HEADER, chunks, async (orders) => {
    const parts = await partsOf(
      db,
      orders.map(({ id }) => id),
    );
    return orders.flatMap((order) => {
      const day = placedOn(order.created_at);
      return day >= from && day <= to ? [cellsOf(order, day, parts.get(order.id) ?? [])] : [];
    });
  });
}
