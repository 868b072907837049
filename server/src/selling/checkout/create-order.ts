import type { Bike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { SellableRange } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import { CALENDAR_SETTINGS } from '@motorcycle-parts/shared/platform/calendar/calendar-settings';
import type { Extra, SaleLine } from '@motorcycle-parts/shared/selling/counter/sale-lines';
import type { Address, DeliveryChoice } from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import { ORDER_SETTINGS } from '@motorcycle-parts/shared/selling/orders/order-settings';
import {
  PRICING_SETTINGS,
  type PricingSettings,
} from '@motorcycle-parts/shared/selling/pricing/pricing-settings';
import type { GoodsLine } from '@motorcycle-parts/shared/selling/pricing/tariff';
import { fitsOfRows } from '../../catalogue/fitment/fits.ts';
import { lockParts } from '../../catalogue/parts/locks.ts';
import type { PartRow } from '../../catalogue/parts/part-tables.ts';
import { isForSale } from '../../catalogue/parts/part-view.ts';
import type { SaleTerms } from '../../catalogue/parts/sale-terms.ts';
import { SALE_SETTINGS } from '../../catalogue/parts/sale-terms.ts';
import type { UserRow } from '../../people/users/user-tables.ts';
import { userById } from '../../people/users/users.ts';
import { insertAndRead } from '../../platform/database/prepared.ts';
import type { Transaction } from '../../platform/database/tables.ts';
import { flag, now, rowId } from '../../platform/database/values.ts';
import type { Events } from '../../platform/events/events.ts';
import { notFound } from '../../platform/http/refusal.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import { takeUse } from '../coupons/coupon-uses.ts';
import { holdAccount, requireCredit } from '../orders/account-credit.ts';
import { rememberAddress } from '../orders/addresses.ts';
import { insertDeliveryCharges, lineAmounts } from '../orders/order-amounts.ts';
import { goodsColumns, partColumns } from '../orders/order-goods.ts';
import { orderSearchText } from '../orders/order-search-text.ts';
import { newExpiry, recordEvent } from '../orders/order-state.ts';
import { stockColumns } from '../orders/order-stock.ts';
import { termsFor } from '../orders/order-terms.ts';
import { requireDue } from '../payments/mark-paid.ts';
import { basketGoods } from './basket-goods.ts';
import { insertExtras, withExtras } from './extras.ts';
import { pricesSet } from './own-prices.ts';
import { requireShownPrices, unitPrices } from './shown-prices.ts';
import { storeLines } from './store-lines.ts';
import { mergeLines, quantityRefusal, waitRefusal } from './wanted-lines.ts';

export interface OrderDraft {
  /** Null for a guest. */
  placedBy: number | null;
  guest?: { token: string; network: string | null };
  customer: { id: number | null; name: string; email: string; phone: string };
  /** The customer's row, if the caller has locked it. */
  account?: UserRow;
  /** The caller must have checked that whoever set an own price, or added an extra, may do so. */
  lines: SaleLine[];
  extras?: Extra[];
  /** The goods' price that the buyer was shown. */
  totalPrice?: number;
  /** The total that the buyer was shown, with delivery and tax. */
  grandTotal?: number;
  delivery?: DeliveryChoice;
  coupon?: string | null;
  billingAddress?: Address | null;
  company?: string;
  vatNumber?: string;
  note?: string;
  reference?: string;
  parcels?: 'one' | 'several';
  bike?: Bike | null;
  /** The number of the quote that it is made from, and the settings that the quote holds in place of today's. */
  quote?: { number: string; settings: Pick<PricingSettings, 'pricesIncludeTax' | 'deliveryMethods'> };
  payment: Events['order.placed']['payment'];
  /** Whether the caller hands its parts over in the same transaction. */
  handOver?: boolean;
  rangeOf(part: PartRow, settings: SaleTerms): SellableRange;
}

const SETTINGS = { ...PRICING_SETTINGS, ...ORDER_SETTINGS, ...SALE_SETTINGS, ...CALENDAR_SETTINGS };

/** The one way in which an order is made: all of it, with its stock reserved, or nothing. Gives its id. */
export async function createOrder(trx: Transaction, draft: OrderDraft): Promise<number> {
  const onAccount = draft.payment === 'account';
  if (onAccount) await holdAccount(trx, draft.customer.id);
  const wanted = mergeLines(draft.lines);
  const partIds = wanted.map(({ partId }) => rowId(partId));
  // The settings are read after the lock, so that the prices and their currency belong together.
  const [parts, today, buyer] = await Promise.all([
    lockParts(trx, partIds),
    readShopSettings(trx, SETTINGS),
    draft.account ?? userById(trx, draft.customer.id),
  ]);
  const settings = { ...today, ...draft.quote?.settings };
  const { currency } = settings;
  const lines = wanted.map((line) => {
    const part = parts.get(rowId(line.partId));
    if (!part || !isForSale(part)) throw notFound('part');
    const problem =
      quantityRefusal(part, line.quantity, draft.rangeOf(part, settings)) ??
      waitRefusal(part, line, settings);
    if (problem) throw problem;
    return { ...line, part };
  });
  const { usual, coupon, couponProblem, ...ofParts } = await basketGoods(
    trx,
    lines,
    draft.coupon,
    settings,
    buyer,
  );
  const goods = withExtras(ofParts.goods, draft.extras, currency);
  const { columns, priced } = termsFor(settings, goods, draft.delivery);
  requireShownPrices(lines, draft.totalPrice, unitPrices(lines, goods, priced), currency);
  if (couponProblem) throw couponProblem;
  requireDue(priced.total, currency, draft.grandTotal);
  if (onAccount) await requireCredit(trx, { user_id: draft.customer.id, currency }, priced.total);

  const { customer, bike, guest, placedBy: actorId } = draft;
  const { name, email, phone } = customer;
  const business = buyer?.trade ? buyer : null;
  const order = await insertAndRead(trx, 'orders', {
    ...columns,
    ...newExpiry(settings, { guest_token: guest?.token ?? null, on_account: flag(onAccount) }),
    // No step of paying follows in which to choose, so without a choice it is collected.
    ...(onAccount && { on_account: 1, delivery_chosen: 1 }),
    reference: draft.reference ?? '',
    user_id: customer.id,
    placed_by: actorId,
    guest_token: guest?.token ?? null,
    guest_network: guest?.network ?? null,
    billing_address: draft.billingAddress
      ? JSON.stringify(draft.billingAddress)
      : (business?.billing_address ?? null),
    company: draft.company || (business?.company ?? ''),
    vat_number: draft.vatNumber || (business?.vat_number ?? ''),
    checked_vat_number: goods.checkedVatNumber ?? '',
    note: draft.note ?? '',
    parcels: draft.parcels ?? 'one',
    coupon_id: coupon?.id ?? null,
    coupon_code: coupon?.code ?? null,
    coupon_terms: goods.coupon && JSON.stringify(goods.coupon),
    cust_name: name,
    email,
    phone,
    currency,
    bike: bike ? JSON.stringify({ ...bike, year: bike.year ?? null }) : null,
    payment_status: 'unpaid',
    fulfilment_status: 'open',
    search_text: orderSearchText({ ...customer, reference: draft.reference }, [
      ...lines.map(({ part }) => part),
      ...(draft.extras ?? []).map(({ name }) => ({ name, sku: '' })),
    ]),
    created_at: now(),
  });
  const fits = bike && (await fitsOfRows(trx, [...parts.values()], bike));
  const newLines = lines.map(({ part, quantity }, index) => ({
    part,
    columns: {
      order_id: order.id,
      ...partColumns(part, fits),
      ...goodsColumns(goods.lines[index] as GoodsLine),
      ...lineAmounts(priced, index),
      ...stockColumns(part, quantity, settings),
    },
  }));
  const stored = await storeLines(trx, newLines, { reason: 'ordered', orderId: order.id, actorId });
  const contents = {
    lines: [...stored.lines, ...(await insertExtras(trx, order.id, goods, priced))],
    charges: await insertDeliveryCharges(trx, order.id, priced.delivery),
    isWaiting: stored.isWaiting,
  };
  await rememberAddress(trx, order);
  await recordEvent(
    trx,
    order,
    {
      type: 'order.placed',
      actorId,
      data: { payment: draft.payment, handOver: draft.handOver, quote: draft.quote?.number },
    },
    contents,
  );
  const set = pricesSet(usual, lines, currency);
  if (set.length) await recordEvent(trx, order, { type: 'order.prices_set', actorId, data: { lines: set } });
  // This comes last, so that other orders wait for the coupon's lock as briefly as they can, and so that nobody learns
  // whether an address has used a coupon without otherwise placing an order.
  if (coupon) await takeUse(trx, coupon, email);
  return order.id;
}
