import { SELLER_SETTINGS, sellerName } from '@motorcycle-parts/shared/people/seller/seller-settings';
import { BRAND_SETTINGS } from '@motorcycle-parts/shared/platform/brand/brand-settings';
import { CALENDAR_SETTINGS } from '@motorcycle-parts/shared/platform/calendar/calendar-settings';
import { addressLines } from '@motorcycle-parts/shared/selling/delivery/address-lines';
import type { SalesQuote } from '@motorcycle-parts/shared/selling/quotes/sales-quote-schemas';
import { pdfFile } from '../../catalogue/images/letterhead.ts';
import { sellerLines } from '../../people/seller/seller-lines.ts';
import { userById } from '../../people/users/users.ts';
import { dayOf } from '../../platform/calendar/calendar.ts';
import type { Attachments, MailFile } from '../../platform/mail/attachments.ts';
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

  const buyer = await userById(shop.db, row.user_id);
  const billing = buyer && billingAddressOf(buyer);
  const salesQuote = {
    billingAddress: billing ? addressLines(billing) : [],
    quote: await customersView(shop.db, row),
    date: dayOf(new Date(row.created_at), settings.timeZone),
    seller: [sellerName(settings), ...sellerLines(settings.seller)],
  };
  return pdfFile(shop, `${salesQuote.quote.number}.pdf`, { salesQuote }, stopping);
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
