import { CALENDAR_SETTINGS } from '@motorcycle-parts/shared/platform/calendar/calendar-settings';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import type { ValuesOf } from '@motorcycle-parts/shared/platform/settings/setting';
import type { Extra, SaleLine } from '@motorcycle-parts/shared/selling/counter/sale-lines';
import type { DeliveryChoice } from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import { PRICING_SETTINGS } from '@motorcycle-parts/shared/selling/pricing/pricing-settings';
import type { Goods } from '@motorcycle-parts/shared/selling/pricing/tariff';
import { SALES_QUOTE_SETTINGS } from '@motorcycle-parts/shared/selling/quotes/sales-quote-settings';
import { readLiveParts } from '../../catalogue/parts/find-parts.ts';
import type { PartRow } from '../../catalogue/parts/part-tables.ts';
import { isForSale } from '../../catalogue/parts/part-view.ts';
import { SALE_SETTINGS } from '../../catalogue/parts/sale-terms.ts';
import type { UserRow } from '../../people/users/user-tables.ts';
import type { Database } from '../../platform/database/tables.ts';
import { rowId } from '../../platform/database/values.ts';
import { conflict } from '../../platform/http/refusal.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import { basketGoods } from '../checkout/basket-goods.ts';
import { withExtras } from '../checkout/extras.ts';
import { addressOf } from '../orders/addresses.ts';
import { type Terms, termsFor } from '../orders/order-terms.ts';
import type { SalesQuoteLineRow, SalesQuoteRow } from './sales-quote-tables.ts';

const SETTINGS = { ...PRICING_SETTINGS, ...SALE_SETTINGS, ...CALENDAR_SETTINGS, ...SALES_QUOTE_SETTINGS };

export type OfferSettings = ValuesOf<typeof SETTINGS>;

export function readOfferSettings(db: Database): Promise<OfferSettings> {
  return readShopSettings(db, SETTINGS);
}

/** What is offered, as the counter enters it. A line that has been stored knows its part's name. */
export interface Offer {
  lines: (SaleLine & { name?: string })[];
  extras: Extra[];
  delivery: DeliveryChoice;
}

export type LineWithPart = SaleLine & { part: PartRow };

/** A stored quote as it was entered. Its parts have an own price only where the team changed one. */
export function offerOf(quote: SalesQuoteRow, rows: SalesQuoteLineRow[]): Offer {
  const offer: Offer = {
    lines: [],
    extras: [],
    delivery: { method: quote.delivery_method, address: addressOf(quote) ?? undefined },
  };
  for (const { part_id, name, quantity, shelf_price, reason, tax_class: taxClass } of rows) {
    const price = toMajor(shelf_price, quote.currency);
    if (part_id === null) offer.extras.push({ name, quantity, price, taxClass });
    else
      offer.lines.push({
        partId: String(part_id),
        name,
        quantity,
        ownPrice: reason ? { price, reason } : undefined,
      });
  }
  return offer;
}

export async function withParts(db: Database, lines: Offer['lines']): Promise<LineWithPart[]> {
  const parts = await readLiveParts(
    db,
    lines.map(({ partId }) => rowId(partId)),
  );
  return lines.map(({ name, ...line }) => {
    const part = parts.find(({ id }) => id === rowId(line.partId));
    if (part && isForSale(part)) return { ...line, part };
    throw conflict('not_for_sale', `${name ?? part?.name ?? 'One of the parts'} is no longer for sale.`);
  });
}

/** Prices an offer as `createOrder` would. The goods are the parts and then the free text. */
export async function priceOffer(
  db: Database,
  { lines, extras, delivery }: Omit<Offer, 'lines'> & { lines: LineWithPart[] },
  buyer: UserRow | null,
  settings: OfferSettings,
): Promise<Terms & { goods: Goods }> {
  const ofParts = await basketGoods(db, lines, null, settings, buyer);
  const goods = withExtras(ofParts.goods, extras, settings.currency);
  return { goods, ...termsFor(settings, goods, delivery) };
}
