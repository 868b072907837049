import { regionProblem } from '@motorcycle-parts/shared/catalogue/tax/tax-rates';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import type { Basket, Quote } from '@motorcycle-parts/shared/selling/basket/basket-schemas';
import { COLLECTION } from '@motorcycle-parts/shared/selling/delivery/collection';
import { usualCountry } from '@motorcycle-parts/shared/selling/delivery/customers-countries';
import { deliveryOffers } from '@motorcycle-parts/shared/selling/delivery/delivery-offers';
import { deliveryProblem } from '@motorcycle-parts/shared/selling/delivery/delivery-problem';
import type { DeliveryProblem } from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import type { PricingSettings } from '@motorcycle-parts/shared/selling/pricing/pricing-settings';
import type { Dispatch, Goods } from '@motorcycle-parts/shared/selling/pricing/tariff';
import { parcelOf } from '@motorcycle-parts/shared/selling/pricing/tariff';

type QuotedDelivery = Pick<Quote, 'country' | 'deliveryOptions' | 'delivery' | 'deliveryProblem'>;

const COLLECTING = { ...COLLECTION, price: 0, days: null, moreForFree: null };

/** The ways to deliver the goods, and the one that was asked for if it can be used. */
export function quoteDelivery(
  settings: PricingSettings,
  goods: Goods,
  asked: Basket['delivery'],
): QuotedDelivery & { dispatch?: Dispatch } {
  const { currency } = settings;
  const address = asked?.address?.country ? asked.address : undefined;
  const place = address ?? { country: usualCountry(settings), region: '' };
  const offers = deliveryOffers(settings, parcelOf(goods), place.country).map((offer) => ({
    ...offer,
    price: toMajor(offer.price, currency),
    moreForFree: offer.moreForFree && toMajor(offer.moreForFree, currency),
  }));
  const deliveryOptions = [...offers, COLLECTING];
  const chosen = deliveryOptions.find(({ id }) => id === asked?.method);
  const method = settings.deliveryMethods.find(({ id }) => id === chosen?.id);

  function problem(): DeliveryProblem | undefined {
    const methodId = asked?.method === COLLECTION.id ? undefined : (asked?.method ?? undefined);
    if (!methodId && !settings.deliveryMethods.length) return undefined;
    const message = method && regionProblem(settings.taxRates, place);
    if (message) return { code: 'region_needed', message, partIds: [] };
    // When no method will do, that says more than why this one will not.
    return deliveryProblem(settings, goods.lines, place.country, offers.length ? methodId : undefined);
  }

  return {
    country: place.country || null,
    deliveryOptions,
    delivery: chosen ? { id: chosen.id, name: chosen.name, price: chosen.price } : null,
    deliveryProblem: problem() ?? null,
    dispatch: method && { method, place },
  };
}
