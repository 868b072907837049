import { toMinor } from '../../platform/money/money.ts';
import { sum } from '../../platform/money/share.ts';
import { fold } from '../../platform/text/fold.ts';
import type { DeliveryDays } from './delivery-schemas.ts';
import type { DeliveryMethod, DeliverySettings } from './delivery-settings.ts';

export interface ParcelLine {
  quantity: number;
  /** Grams for each unit. A part without a weight counts as weighing nothing. */
  weight: number | null;
  shippingClass: string;
}

/** What the price of delivery depends on. Amounts in this file are minor units. */
export interface Parcel {
  lines: ParcelLine[];
  /** The goods at their shelf prices, less any coupon. */
  goods: number;
  /** Whether a coupon gives free delivery. */
  freeDelivery?: boolean;
}

export interface DeliveryOffer {
  id: string;
  name: string;
  price: number;
  days: DeliveryDays | null;
  /** How much more of goods makes it free. Null if it is free, or if no amount would make it so. */
  moreForFree: number | null;
}

export function deliveryMethodsTo(settings: DeliverySettings, country: string): DeliveryMethod[] {
  return settings.deliveryMethods.filter(({ countries }) => countries.includes(country));
}

export function weightOf(lines: ParcelLine[]): number {
  return sum(lines, ({ weight, quantity }) => (weight ?? 0) * quantity);
}

/** The most grams that the method takes. */
export function weightLimit({ bands }: DeliveryMethod): number {
  return bands?.length ? Math.max(...bands.map(({ upTo }) => upTo)) : Number.POSITIVE_INFINITY;
}

export function isBarred({ barredClasses = [] }: DeliveryMethod, line: ParcelLine): boolean {
  return barredClasses.some((barred) => fold(barred) === fold(line.shippingClass));
}

export function canCarry(method: DeliveryMethod, lines: ParcelLine[]): boolean {
  return weightOf(lines) <= weightLimit(method) && !lines.some((line) => isBarred(method, line));
}

function priceByWeight({ bands = [], price = 0 }: DeliveryMethod, weight: number): number {
  return bands.toSorted((a, b) => a.upTo - b.upTo).find(({ upTo }) => weight <= upTo)?.price ?? price;
}

function surchargeOf({ surcharges = [] }: DeliveryMethod, line: ParcelLine): number {
  return surcharges.find(({ shippingClass }) => fold(shippingClass) === fold(line.shippingClass))?.price ?? 0;
}

/**
 * Prices a parcel that the method can carry. Free delivery leaves surcharges to pay, because a bulky part is often dear
 * enough to pass the threshold on its own.
 */
export function offerOf(method: DeliveryMethod, parcel: Parcel, currency: string): DeliveryOffer {
  const { id, name, days = null, freeAbove } = method;
  const surcharge = sum(parcel.lines, (line) => toMinor(surchargeOf(method, line), currency) * line.quantity);
  const lacking = freeAbove === null ? null : toMinor(freeAbove, currency) - parcel.goods;
  const isFree = parcel.freeDelivery || (lacking !== null && lacking <= 0);
  const base = isFree ? 0 : toMinor(priceByWeight(method, weightOf(parcel.lines)), currency);
  return { id, name, price: base + surcharge, days, moreForFree: base > 0 && !surcharge ? lacking : null };
}

/** Each way to send the parcel to a country, in the owner's order. Collection is not among them. */
export function deliveryOffers(
  settings: DeliverySettings & { currency: string },
  parcel: Parcel,
  country: string,
): DeliveryOffer[] {
  return deliveryMethodsTo(settings, country)
    .filter((method) => canCarry(method, parcel.lines))
    .map((method) => offerOf(method, parcel, settings.currency));
}
