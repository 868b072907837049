import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import type { Enquiry } from '@motorcycle-parts/shared/selling/enquiries/enquiry-schemas';
import type { SalesQuote } from '@motorcycle-parts/shared/selling/quotes/sales-quote-schemas';
import type { ShopInfo } from '@motorcycle-parts/shared/settings';
import { amountText } from '../../platform/display/figures.tsx';
import { type CounterValues, NEW_ORDER, saleLines } from '../counter/counter-values.ts';
import { deliveryChoice, deliveryValues } from '../delivery/DeliveryInputs.tsx';

export interface SalesQuoteValues extends CounterValues {
  note: string;
  lastDay: string;
  mail: boolean;
  replacesId?: string;
  enquiryId?: string;
}

function usualLastDay({ timeZone, quoteDays }: ShopInfo): string {
  // Swedish writes dates in ISO order.
  const day = new Date(new Date().toLocaleDateString('sv', { timeZone }));
  day.setUTCDate(day.getUTCDate() + quoteDays);
  return day.toISOString().slice(0, 10);
}

export function newValues(shop: ShopInfo, sale: CounterValues = NEW_ORDER): SalesQuoteValues {
  return { ...sale, coupon: '', note: '', lastDay: usualLastDay(shop), mail: true };
}

/** An earlier quote, without the parts that are gone and without the prices that this user may not name. */
export function valuesOf(
  quote: SalesQuote,
  parts: Part[],
  shop: ShopInfo,
  mayOverride: boolean,
): SalesQuoteValues {
  const { userId, custName, email, phone, note } = quote;
  const values = { ...newValues(shop), userId: userId ?? '', custName, email, phone, note };
  const lines = quote.lines.map(({ ownPrice: own, ...line }) => ({
    ...line,
    quantity: String(line.quantity),
    ownPrice: own && mayOverride ? { ...own, price: amountText(own.price, quote.currency) } : null,
  }));
  return {
    ...values,
    delivery: deliveryValues(quote, shop),
    lines: lines.flatMap(({ partId, quantity, ownPrice }) => {
      const part = parts.find(({ _id, hidden }) => _id === partId && !hidden);
      return part ? { part, quantity, ownPrice } : [];
    }),
    extras: lines.flatMap(({ partId, name, quantity, ownPrice, taxClass }) =>
      !partId && ownPrice ? { name, quantity, price: ownPrice.price, taxClass } : [],
    ),
  };
}

/** Her message and her VIN are not copied, because the quote may go to an address that is not hers. */
export function enquiryValues(enquiry: Enquiry, shop: ShopInfo, mayOverride: boolean): SalesQuoteValues {
  const { _id, userId, name, email, part, diagram, lines, bike } = enquiry;
  // The order pad's lines may hold quantities, so only a diagram's row is taken as a name.
  const unlisted = diagram && !part && mayOverride ? lines : [];
  return {
    ...newValues(shop),
    enquiryId: _id,
    userId: userId ?? '',
    custName: name,
    email,
    note: bike && `For your ${bike}.`,
    lines: part && !part.hidden ? [{ part, quantity: String(part.sellable.min) }] : [],
    extras: unlisted.map((line) => ({ name: line, quantity: '1', price: '', taxClass: '' })),
  };
}

/** The request names the total that was shown, so that the server refuses any other. */
export function salesQuoteRequest(values: SalesQuoteValues, grandTotal: number | undefined): object {
  const { custName, phone, note, lastDay, replacesId, enquiryId } = values;
  const email = values.email.trim() || undefined;
  return {
    ...saleLines(values),
    custName,
    email,
    phone,
    userId: values.userId || undefined,
    delivery: deliveryChoice(values.delivery),
    note,
    lastDay,
    replacesId,
    enquiryId,
    mail: values.mail && Boolean(email),
    grandTotal,
  };
}
