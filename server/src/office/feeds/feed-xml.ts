import { decimalsOf } from '@motorcycle-parts/shared/platform/money/currencies';
import type { Listing } from '@motorcycle-parts/shared/site/listings/listing-schemas';
import escapeHtml from 'escape-html';
import { plainText } from '../../site/listings/plain-text.ts';

const MORE_PICTURES = 10;

/** One of Google's attributes. Without a value it is left out. */
function g(name: string, value: string | false | undefined): string {
  return value ? `<g:${name}>${escapeHtml(value)}</g:${name}>` : '';
}

function money(amount: number, currency: string): string {
  return `${amount.toFixed(decimalsOf(currency))} ${currency}`;
}

function priceXml({ price, wasPrice, sale, currency, quantity }: Listing): string {
  const units = quantity > 1 && `${quantity} ct`;
  return (
    g('price', money(wasPrice ?? price, currency)) +
    (wasPrice ? g('sale_price', money(price, currency)) : '') +
    (wasPrice && sale ? g('sale_price_effective_date', `${sale.start}/${sale.end}`) : '') +
    g('unit_pricing_measure', units) +
    g('unit_pricing_base_measure', units && '1 ct')
  );
}

/** The cheapest way to one country, as on the part's page. Every method to every country could multiply the feed's size. */
function shippingXml({ shipping, currency }: Listing, country: string): string {
  const ways = shipping.filter(({ countries }) => countries.includes(country));
  const [cheapest] = ways.sort((one, other) => one.price - other.price);
  if (!cheapest) return '';
  const service = g('service', plainText(cheapest.name));
  return `<g:shipping>${g('country', country)}${service}${g('price', money(cheapest.price, currency))}</g:shipping>`;
}

export function itemXml(listing: Listing, country: string): string {
  const { pictures, gtin, mpn, expected, grams } = listing;
  const elements = [
    g('id', listing.id),
    g('item_group_id', listing.groupId),
    g('title', listing.title),
    g('description', listing.description),
    g('link', listing.link),
    g('image_link', pictures[0]),
    ...pictures.slice(1, 1 + MORE_PICTURES).map((picture) => g('additional_image_link', picture)),
    priceXml(listing),
    g('availability', listing.availability),
    // At noon in UTC nearly every calendar shows the day that the page names.
    g('availability_date', expected && `${expected.day}T12:00:00Z`),
    g('brand', listing.brand),
    g('gtin', gtin),
    g('mpn', mpn),
    g('identifier_exists', !gtin && !mpn && 'no'),
    g('product_type', listing.category),
    g('shipping_weight', grams !== undefined && `${grams} g`),
    shippingXml(listing, country),
  ];
  return `<item>${elements.join('')}</item>\n`;
}

export function feedStart(shopName: string, url: string): string {
  const name = escapeHtml(plainText(shopName));
  return `<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0" xmlns:g="http://base.google.com/ns/1.0">
<channel>
<title>${name}</title>
<link>${escapeHtml(url)}/</link>
<description>The parts of ${name}</description>
`;
}

export const FEED_END = '</channel>\n</rss>\n';
