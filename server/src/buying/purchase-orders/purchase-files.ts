import { SELLER_SETTINGS, sellerName } from '@motorcycle-parts/shared/people/seller/seller-settings';
import { BRAND_SETTINGS } from '@motorcycle-parts/shared/platform/brand/brand-settings';
import { CALENDAR_SETTINGS } from '@motorcycle-parts/shared/platform/calendar/calendar-settings';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import { MONEY_SETTINGS } from '@motorcycle-parts/shared/platform/money/money-settings';
import { pdfFile } from '../../catalogue/images/letterhead.ts';
import { sellerLines } from '../../people/seller/seller-lines.ts';
import { dayOf } from '../../platform/calendar/calendar.ts';
import type { Database } from '../../platform/database/tables.ts';
import { csvText } from '../../platform/http/csv.ts';
import type { Attachments, MailFile } from '../../platform/mail/attachments.ts';
import type { PdfDocuments } from '../../platform/pdf/pdf-process.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import type { Shop } from '../../platform/shop.ts';
import type { PurchasePaper } from './draw-purchase.ts';
import { filterPurchases, linesOf, supplierOf } from './find-purchases.ts';
import { type PurchaseRow, purchaseNumber } from './purchase-tables.ts';

declare module '../../platform/mail/attachments.ts' {
  interface Attachments {
    purchase: { purchaseId: number };
  }
}

const PAPER_SETTINGS = { ...SELLER_SETTINGS, ...BRAND_SETTINGS, ...MONEY_SETTINGS, ...CALENDAR_SETTINGS };

const linesIn = (...texts: string[]): string[] =>
  texts.flatMap((text) => text.split(/\r?\n/)).filter(Boolean);

/** The order as it was placed. What has been received or cancelled since does not show. */
export async function paperOf(db: Database, purchase: PurchaseRow): Promise<PurchasePaper> {
  const settings = await readShopSettings(db, PAPER_SETTINGS);

  const supplier = await supplierOf(db, purchase);
  return {
    number: purchaseNumber(purchase.id),
    date: dayOf(new Date(purchase.sent_at ?? Date.now()), settings.timeZone),
    account: supplier.account_number,
    buyer: { name: sellerName(settings), lines: sellerLines(settings.seller) },
    supplier: { name: supplier.name, lines: linesIn(supplier.address, supplier.email) },
    currency: settings.currency,
    lines: await linesOf(db, [purchase.id]),
    note: purchase.note,
  };
}

export function purchasePdf(
  shop: Shop,
  purchase: PdfDocuments['purchase'],
  stopping: AbortSignal,
): Promise<MailFile> {
  return pdfFile(shop, `${purchase.number}.pdf`, { purchase }, stopping);
}

/** The number and the quantity come first, which is what suppliers' upload forms ask for. */
export function purchaseCsv({ number, currency, lines }: PurchasePaper): MailFile {
  const headings = [
    'Part number',
    'Quantity',
    'Description',
    'Unit cost',
    'Currency',
    'Our SKU',
    'Barcode',
    'Order',
  ];
  const rows = lines.map(({ supplier_sku, quantity, name, cost, sku, barcode }) => [
    supplier_sku || sku,
    quantity,
    name,
    cost && toMajor(cost, currency),
    currency,
    sku,
    barcode,
    number,
  ]);
  return {
    filename: `${number}.csv`,
    contentType: 'text/csv; charset=utf-8',
    content: Buffer.from(csvText([headings, ...rows])),
  };
}

/** Gives nothing for a practice order that has been removed since its mail was queued. */
export async function attachPurchase(
  shop: Shop,
  { purchaseId }: Attachments['purchase'],
  stopping: AbortSignal,
): Promise<MailFile[]> {
  const purchase = await filterPurchases(shop.db).where('id', '=', purchaseId).executeTakeFirst();
  if (!purchase) return [];
  const paper = await paperOf(shop.db, purchase);
  return [await purchasePdf(shop, paper, stopping), purchaseCsv(paper)];
}
