import { hash } from 'node:crypto';
import { joinPath } from '@motorcycle-parts/shared/catalogue/categories/category-path';
import { priceFor } from '@motorcycle-parts/shared/catalogue/prices/lowest-price';
import { toMajor, toMinor } from '@motorcycle-parts/shared/platform/money/money';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { offerOf } from '@motorcycle-parts/shared/selling/delivery/delivery-offers';
import type { Listing } from '@motorcycle-parts/shared/site/listings/listing-schemas';
import type { PartRow, PricedPart } from '../../catalogue/parts/part-tables.ts';
import { leadDaysOf, partView } from '../../catalogue/parts/part-view.ts';
import { isOnSale } from '../../catalogue/prices/sales.ts';
import { addDays } from '../../platform/calendar/calendar.ts';
import { checkPart } from './check-part.ts';
import type { ListingTerms } from './listing-terms.ts';
import { makersNumberOf, type PartLinks } from './makers-number.ts';
import { plainText } from './plain-text.ts';

const LONGEST = { title: 150, description: 5000, category: 750, mpn: 70 };
/** Google takes a date within a year, which this is in every time zone. */
const LONGEST_WAIT = 363;

function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The parts of a family may share a name, and then only their options tell them apart. */
function titleOf({ name, option_label, family_key }: PartRow): string {
  const isLacking = family_key && wordsOf(option_label).some((word) => !wordsOf(name).includes(word));
  const option = isLacking ? `, ${plainText(option_label)}` : '';
  return plainText(name, LONGEST.title - option.length) + option;
}

/** A family's name may be longer than an id can be. */
function groupIdOf({ family_key }: PartRow): string | undefined {
  return family_key ? hash('sha256', family_key, 'hex').slice(0, 20) : undefined;
}

function toSecond(milliseconds: number): string {
  return new Date(milliseconds).toISOString().replace(/\.\d+/, '');
}

/** A planned sale is left out, because customers cannot see one. */
function saleOf(row: PartRow, time: string): Listing['sale'] {
  if (!row.sale_ends_at || !isOnSale(row, time)) return undefined;
  const start = Date.parse(row.sale_starts_at ?? row.priced_at);
  return { start: toSecond(start), end: toSecond(Date.parse(row.sale_ends_at) - 1) };
}

/** A page words a wait of no days as one of about a day. */
function expectedOf(row: PartRow, terms: ListingTerms): Listing['expected'] {
  const inDays = Math.min(Math.max(leadDaysOf(row, terms), 1), LONGEST_WAIT);
  return { day: addDays(terms.today, inDays), inDays };
}

/**
 * What search engines are told of a part. The feed and the page's markup only write this down, so they cannot differ.
 * Google wants the price of the smallest order, which the page shows too.
 */
export function listingOf(row: PricedPart, links: PartLinks, terms: ListingTerms): Listing {
  const { currency } = row;
  const part = partView(row, terms, false, terms.time);
  const { pictures, brand, gtin, smallestOrder, carriers } = checkPart(row, terms);
  const { quantity } = smallestOrder;
  const total = (unitPrice: number): number => toMinor(unitPrice, currency) * quantity;
  const goods = total(priceFor(part, quantity));
  const lack = row.backorder ? 'backorder' : 'out_of_stock';
  const availability = part.inStock ? 'in_stock' : lack;
  // A number names a part only together with its brand.
  const mpn = brand && makersNumberOf(row, links, terms.makersNumber);
  const title = titleOf(row);

  return {
    id: part._id,
    groupId: groupIdOf(row),
    title,
    // Google refuses a part without a description, and a supplier's list often has none.
    description: plainText(row.description, LONGEST.description) || title,
    link: `${terms.url}/parts/${encodeURIComponent(row.slug)}`,
    pictures,
    category: plainText(joinPath(JSON.parse(row.category_path)), LONGEST.category),
    brand,
    gtin,
    mpn: mpn && plainText(mpn, LONGEST.mpn),
    quantity,
    grams: row.weight ? row.weight * quantity : undefined,
    currency,
    price: toMajor(goods, currency),
    wasPrice: part.wasPrice && toMajor(total(part.wasPrice), currency),
    sale: saleOf(row, terms.time),
    availability,
    expected: availability === 'backorder' ? expectedOf(row, terms) : undefined,
    shipping: carriers.map((method) => {
      const { name, price, days } = offerOf(method, { lines: [smallestOrder], goods }, currency);
      return { name, countries: method.countries, price: toMajor(price, currency), days };
    }),
    returns: terms.returns,
  };
}
