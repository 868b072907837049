import type { Destination, TaxPlace } from '../../catalogue/tax/reverse-charge.ts';
import { taxPlaceOf } from '../../catalogue/tax/reverse-charge.ts';
import { percentAt } from '../../catalogue/tax/tax-rates.ts';
import type { TaxSettings } from '../../catalogue/tax/tax-settings.ts';
import { share, sum } from '../../platform/money/share.ts';
import type { CouponTerms } from '../coupons/coupon-terms.ts';
import { discountOf } from '../coupons/coupon-terms.ts';
import type { Parcel } from '../delivery/delivery-offers.ts';
import { offerOf } from '../delivery/delivery-offers.ts';
import type { NamedLine } from '../delivery/delivery-problem.ts';
import type { DeliveryMethod } from '../delivery/delivery-settings.ts';
import type { BasketToPrice } from './price-basket.ts';
import { RATE_PER_PERCENT, WHOLE_RATE } from './price-basket.ts';
import type { PricingSettings } from './pricing-settings.ts';

interface Tax {
  rate: number;
  /** Whether listed prices already hold the tax. */
  included: boolean;
}

export interface Dispatch {
  method: DeliveryMethod;
  place: Destination;
}

export interface GoodsLine extends NamedLine {
  /** The unit price at home, after any sale, quantity break or trade price. */
  shelfPrice: number;
  taxClass: string;
  /** Whether the coupon covers it. */
  covered: boolean;
}

/** All that a price depends on besides the settings and the delivery. An order stores it, to be priced again. */
export interface Goods {
  lines: GoodsLine[];
  coupon: CouponTerms | null;
  /** The buyer's, if the owner has marked it as checked. */
  checkedVatNumber?: string;
}

/** Gives a class's tax at a place. Collection is taxed where the shop is. */
export function taxAt(settings: TaxSettings, place: TaxPlace = settings.seller, taxClass = ''): Tax {
  const percent = place.reverseCharge ? 0 : percentAt(settings.taxRates, place, taxClass);
  return { rate: Math.round(percent * RATE_PER_PERCENT), included: settings.pricesIncludeTax };
}

function discountOn(
  lines: { price: number; quantity: number; covered: boolean }[],
  coupon: Goods['coupon'],
): number {
  const covered = sum(lines, (line) => (line.covered ? line.price * line.quantity : 0));
  return coupon ? discountOf(coupon, covered) : 0;
}

export function shelfTotal(lines: Pick<GoodsLine, 'shelfPrice' | 'quantity'>[]): number {
  return sum(lines, ({ shelfPrice, quantity }) => shelfPrice * quantity);
}

/** Free delivery goes by shelf prices, so that its threshold is the same basket in every country. */
export function parcelOf({ lines, coupon }: Goods): Parcel {
  const atHome = lines.map(({ shelfPrice, quantity, covered }) => ({ price: shelfPrice, quantity, covered }));
  return {
    lines,
    goods: shelfTotal(lines) - discountOn(atHome, coupon),
    freeDelivery: coupon?.kind === 'free_delivery',
  };
}

function swapsHomeTax({ pricesIncludeTax, pricesAbroad, seller }: PricingSettings, place: TaxPlace): boolean {
  const isAbroad = seller.country !== '' && place.country !== seller.country;
  return pricesIncludeTax && (place.reverseCharge || (isAbroad && pricesAbroad === 'lessHomeTax'));
}

/** A unit's price and tax rate for a customer at that place. */
export function unitTariff(
  settings: PricingSettings,
  { shelfPrice, taxClass }: Pick<GoodsLine, 'shelfPrice' | 'taxClass'>,
  place: TaxPlace,
): { price: number; taxRate: number } {
  const taxRate = taxAt(settings, place, taxClass).rate;
  const price = swapsHomeTax(settings, place)
    ? share(shelfPrice, WHOLE_RATE + taxRate, WHOLE_RATE + taxAt(settings, settings.seller, taxClass).rate)
    : shelfPrice;
  return { price, taxRate };
}

/**
 * Gives the goods their unit prices, tax rates and discount at a place, without delivery. Only unit prices change
 * abroad: delivery and an amount off are what the owner has set.
 */
export function goodsTariff(settings: PricingSettings, goods: Goods, place: TaxPlace): BasketToPrice {
  const lines = goods.lines.map((line) => ({
    ...unitTariff(settings, line, place),
    quantity: line.quantity,
    covered: line.covered,
  }));
  return {
    lines,
    taxIncluded: settings.pricesIncludeTax,
    discount: discountOn(lines, goods.coupon),
    deliveryPrice: 0,
  };
}

/** Gives the goods and their delivery their prices by the shop's settings. Without a dispatch they are collected. */
export function applyTariff(settings: PricingSettings, goods: Goods, dispatch?: Dispatch): BasketToPrice {
  return {
    ...goodsTariff(settings, goods, taxPlaceOf(settings, goods.checkedVatNumber, dispatch?.place)),
    deliveryPrice: dispatch ? offerOf(dispatch.method, parcelOf(goods), settings.currency).price : 0,
  };
}
