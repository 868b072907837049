import type { PartDetail } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import type { Rating } from '@motorcycle-parts/shared/selling/reviews/review-schemas';
import type { Listing } from '@motorcycle-parts/shared/site/listings/listing-schemas';
import { scriptJson } from '../../catalogue/categories/script-json.ts';

const AVAILABILITY = { in_stock: 'InStock', out_of_stock: 'OutOfStock', backorder: 'BackOrder' };

/** schema.org takes one value or a list of them. */
function oneOrMany<Value>(values: Value[]): Value | Value[] | undefined {
  return values.length > 1 ? values : values[0];
}

function daysBetween(minValue: number, maxValue: number): object {
  return { '@type': 'QuantitativeValue', minValue, maxValue, unitCode: 'DAY' };
}

function shippingDetails({ shipping, currency, expected }: Listing): object[] {
  return shipping.map(({ name, countries, price, days }) => ({
    '@type': 'OfferShippingDetails',
    name,
    shippingRate: { '@type': 'MonetaryAmount', value: price, currency },
    shippingDestination: oneOrMany(
      countries.map((addressCountry) => ({ '@type': 'DefinedRegion', addressCountry })),
    ),
    deliveryTime: days
      ? {
          '@type': 'ShippingDeliveryTime',
          handlingTime: expected && daysBetween(expected.inDays, expected.inDays),
          transitTime: daysBetween(days.min, days.max),
        }
      : undefined,
  }));
}

function offerOf(part: PartDetail, listing: Listing): object {
  const { price, wasPrice, currency, returns } = listing;
  return {
    '@type': 'Offer',
    url: listing.link,
    price,
    priceCurrency: currency,
    priceValidUntil: part.sale?.until ?? undefined,
    priceSpecification: wasPrice && {
      '@type': 'UnitPriceSpecification',
      priceType: 'https://schema.org/StrikethroughPrice',
      price: wasPrice,
      priceCurrency: currency,
    },
    eligibleQuantity: { '@type': 'QuantitativeValue', minValue: listing.quantity },
    availability: `https://schema.org/${AVAILABILITY[listing.availability]}`,
    availabilityStarts: listing.expected?.day,
    shippingDetails: oneOrMany(shippingDetails(listing)),
    hasMerchantReturnPolicy: returns && {
      '@type': 'MerchantReturnPolicy',
      applicableCountry: oneOrMany(returns.countries),
      returnPolicyCategory: 'https://schema.org/MerchantReturnFiniteReturnWindow',
      merchantReturnDays: returns.days,
    },
  };
}

/** A schema.org Product, as the text of a script element. What Google's feed also says comes from the listing. */
export function productData(part: PartDetail, listing: Listing, { count, average }: Rating): string {
  const product = {
    '@context': 'https://schema.org',
    '@type': 'Product',
    url: listing.link,
    name: part.name,
    description: listing.description,
    image: listing.pictures.length > 0 ? listing.pictures : undefined,
    gtin: listing.gtin,
    mpn: listing.mpn,
    inProductGroupWithID: listing.groupId,
    weight: part.weight ? { '@type': 'QuantitativeValue', value: part.weight, unitCode: 'GRM' } : undefined,
    sku: part.sku || undefined,
    category: listing.category || undefined,
    brand: listing.brand && { '@type': 'Brand', name: listing.brand },
    offers: offerOf(part, listing),
    // Search engines would show a sample's rating without saying that it is one.
    aggregateRating:
      average && !part.sample
        ? { '@type': 'AggregateRating', ratingValue: average, ratingCount: count }
        : undefined,
  };
  return scriptJson(product);
}
