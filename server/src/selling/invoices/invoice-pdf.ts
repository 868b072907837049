import type { Invoice } from '@motorcycle-parts/shared/selling/invoices/invoice-schemas';
import { pdfFile } from '../../catalogue/images/letterhead.ts';
import type { Attachments, MailFile } from '../../platform/mail/attachments.ts';
import type { Shop } from '../../platform/shop.ts';
import { invoicesOf } from './invoices.ts';

declare module '../../platform/pdf/pdf-process.ts' {
  interface PdfDocuments {
    invoice: Invoice;
  }
}

/** The stored document, under today's logo and in today's locale. */
export function invoicePdf(shop: Shop, invoice: Invoice, stopping: AbortSignal): Promise<MailFile> {
  return pdfFile(shop, `${invoice.number}.pdf`, { invoice }, stopping);
}

/** Gives nothing for a practice order that has been removed since its mail was queued. */
export async function attachInvoice(
  shop: Shop,
  { orderId, creditNote, numbers }: Attachments['invoice'],
  stopping: AbortSignal,
): Promise<MailFile[]> {
  const documents = await invoicesOf(shop.db, orderId);
  const wanted = numbers ?? [creditNote ?? documents[0]?.number];
  const files: MailFile[] = [];
  for (const each of documents)
    if (wanted.includes(each.number)) files.push(await invoicePdf(shop, each, stopping));
  return files;
}
