import { SELLER_SETTINGS, sellerName } from '@motorcycle-parts/shared/people/seller/seller-settings';
import { BRAND_SETTINGS } from '@motorcycle-parts/shared/platform/brand/brand-settings';
import { CALENDAR_SETTINGS } from '@motorcycle-parts/shared/platform/calendar/calendar-settings';
import { countryName } from '@motorcycle-parts/shared/platform/places/countries';
import { addressLines } from '@motorcycle-parts/shared/selling/delivery/address-lines';
import type { SalesQuote } from '@motorcycle-parts/shared/selling/quotes/sales-quote-schemas';
import { readLetterhead } from '../../catalogue/images/letterhead.ts';
import { userById } from '../../people/users/users.ts';
import { dayOf } from '../../platform/calendar/calendar.ts';
import type { Attachments, MailFile } from '../../platform/mail/attachments.ts';
import { makePdf } from '../../platform/pdf/pdf-process.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import type { Shop } from '../../platform/shop.ts';
import { billingAddressOf } from '../orders/addresses.ts';
import { allSalesQuotes } from './find-sales-quotes.ts';
import type { SalesQuoteRow } from './sales-quote-tables.ts';
import { customersView } from './sales-quote-view.ts';

export interface SalesQuotePaper {
  quote: SalesQuote;
  date: string;
  /** Her name, then her address and other details. */
  seller: string[];
  /** The account's, as lines. Empty if it has none. */
  billingAddress: string[];
}

declare module '../../platform/pdf/pdf-process.ts' {
  interface PdfDocuments {
    salesQuote: SalesQuotePaper;
  }
}

declare module '../../platform/mail/attachments.ts' {
  interface Attachments {
    salesQuote: { salesQuoteId: number };
  }
}

export async function salesQuotePdf(
  shop: Shop,
  row: SalesQuoteRow,
  stopping: AbortSignal,
): Promise<MailFile> {
  const settings = await readShopSettings(shop.db, {
    ...SELLER_SETTINGS,
    ...BRAND_SETTINGS,
    ...CALENDAR_SETTINGS,
  });
  const { address, country, taxNumber, email, phone } = settings.seller;
  const details = [
    ...address.split(/\r?\n/),
    countryName(country),
    taxNumber && `Tax number ${taxNumber}`,
    email,
    phone,
  ];
  const buyer = await userById(shop.db, row.user_id);
  const billing = buyer && billingAddressOf(buyer);
  const salesQuote = {
    billingAddress: billing ? addressLines(billing) : [],
    quote: await customersView(shop.db, row),
    date: dayOf(new Date(row.created_at), settings.timeZone),
    seller: [sellerName(settings), ...details.filter(Boolean)],
  };
  return {
    filename: `${salesQuote.quote.number}.pdf`,
    contentType: 'application/pdf',
    content: await makePdf({ salesQuote, ...(await readLetterhead(shop)) }, stopping),
  };
}

/** Gives nothing for a practice quote that has been removed since its mail was queued. */
export async function attachSalesQuote(
  shop: Shop,
  { salesQuoteId }: Attachments['salesQuote'],
  stopping: AbortSignal,
): Promise<MailFile[]> {
  const row = await allSalesQuotes(shop.db).where('id', '=', salesQuoteId).executeTakeFirst();
  return row ? [await salesQuotePdf(shop, row, stopping)] : [];
}
