import type { Bike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { SellableRange } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import { formatMinor, toMinor } from '@motorcycle-parts/shared/platform/money/money';
import type { Address, DeliveryChoice } from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import type { WantedLine } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { ORDER_SETTINGS } from '@motorcycle-parts/shared/selling/orders/order-settings';
import { PRICING_SETTINGS } from '@motorcycle-parts/shared/selling/pricing/pricing-settings';
import { fitsOfRows } from '../../catalogue/fitment/fits.ts';
import { lockParts } from '../../catalogue/parts/locks.ts';
import type { PartRow } from '../../catalogue/parts/part-tables.ts';
import { isForSale } from '../../catalogue/parts/part-view.ts';
import type { SaleTerms } from '../../catalogue/parts/sale-terms.ts';
import { SALE_SETTINGS } from '../../catalogue/parts/sale-terms.ts';
import { reserveStock } from '../../catalogue/stock/stock.ts';
import { insertAndRead, insertRow } from '../../platform/database/prepared.ts';
import type { Transaction } from '../../platform/database/tables.ts';
import { now, rowId } from '../../platform/database/values.ts';
import type { Events } from '../../platform/events/events.ts';
import { conflict, notFound } from '../../platform/http/refusal.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import { rememberAddress } from '../orders/addresses.ts';
import { insertDeliveryCharges, lineAmounts } from '../orders/order-amounts.ts';
import { orderSearchText } from '../orders/order-search-text.ts';
import { newExpiry, recordEvent } from '../orders/order-state.ts';
import { termsFor } from '../orders/order-terms.ts';
import { requireDue } from '../payments/mark-paid.ts';
import { lineProblem, mergeLines } from './wanted-lines.ts';

export interface OrderDraft {
  /** Null for a guest. */
  placedBy: number | null;
  guest?: { token: string; network: string };
  customer: { id: number | null; name: string; email: string; phone: string };
  lines: WantedLine[];
  /** The goods' price that the buyer was shown. */
  totalPrice?: number;
  /** The total that the buyer was shown, with delivery and tax. */
  grandTotal?: number;
  delivery?: DeliveryChoice;
  coupon?: string;
  billingAddress?: Address | null;
  company?: string;
  vatNumber?: string;
  note?: string;
  bike?: Bike | null;
  payment: Events['order.placed']['payment'];
  rangeOf(part: PartRow, settings: SaleTerms): SellableRange;
}

/** The one way in which an order is made: all of it, with its stock reserved, or nothing. Gives its id. */
export async function createOrder(trx: Transaction, draft: OrderDraft): Promise<number> {
  const wanted = mergeLines(draft.lines);
  const parts = await lockParts(
    trx,
    wanted.map(({ partId }) => rowId(partId)),
  );
  // Read after the lock, so that the prices and their currency belong together.
  const settings = await readShopSettings(trx, { ...PRICING_SETTINGS, ...ORDER_SETTINGS, ...SALE_SETTINGS });
  const { currency } = settings;
  const lines = wanted.map((line) => {
    const part = parts.get(rowId(line.partId));
    if (!part || !isForSale(part)) throw notFound('part');
    const problem = lineProblem(line, part, draft.rangeOf(part, settings), currency);
    if (problem) throw problem;
    return { part, price: part.price, quantity: line.quantity };
  });
  const { columns, priced } = termsFor(settings, lines, draft.delivery);
  if (draft.totalPrice !== undefined && toMinor(draft.totalPrice, currency) !== priced.goods) {
    throw conflict(
      'price_changed',
      `The price has changed: the total is now ${formatMinor(priced.goods, currency)}.`,
    );
  }
  requireDue({ currency, grand_total: priced.total }, draft.grandTotal);

  const { customer, bike, guest, placedBy: actorId } = draft;
  const { name, email, phone } = customer;
  const order = await insertAndRead(trx, 'orders', {
    ...columns,
    ...newExpiry(settings, { guest_token: guest?.token ?? null }),
    user_id: customer.id,
    placed_by: actorId,
    guest_token: guest?.token ?? null,
    guest_network: guest?.network ?? null,
    billing_address: draft.billingAddress ? JSON.stringify(draft.billingAddress) : null,
    company: draft.company ?? '',
    vat_number: draft.vatNumber ?? '',
    note: draft.note ?? '',
    cust_name: name,
    email,
    phone,
    currency,
    bike: bike ? JSON.stringify({ ...bike, year: bike.year ?? null }) : null,
    payment_status: 'unpaid',
    fulfilment_status: 'open',
    search_text: orderSearchText(
      customer,
      lines.map(({ part }) => part),
    ),
    created_at: now(),
  });
  const fits = bike && (await fitsOfRows(trx, [...parts.values()], bike));
  for (const [index, { part, price, quantity }] of lines.entries()) {
    const { id, name, sku, img } = part;
    const fit = fits ? JSON.stringify(fits.get(id)) : null;
    await insertRow(trx, 'order_lines', {
      order_id: order.id,
      part_id: id,
      name,
      sku,
      img,
      fit,
      price,
      quantity,
      ...lineAmounts(priced, index),
    });
    await reserveStock(trx, part, quantity, { reason: 'ordered', orderId: order.id, actorId });
  }
  await insertDeliveryCharges(trx, order.id, priced.delivery);
  await rememberAddress(trx, order);
  await recordEvent(trx, order, { type: 'order.placed', actorId, data: { payment: draft.payment } });
  return order.id;
}
