import { basename, join } from 'node:path';
import { pngAddress } from '@motorcycle-parts/shared/platform/brand/brand';
import { BRAND_SETTINGS } from '@motorcycle-parts/shared/platform/brand/brand-settings';
import { LOCALE_SETTINGS } from '@motorcycle-parts/shared/platform/locale/locale-settings';
import type { Invoice } from '@motorcycle-parts/shared/selling/invoices/invoice-schemas';
import { imageFolder } from '../../catalogue/images/disk-image-store.ts';
import type { Attachment, MailFile } from '../../platform/mail/attachments.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import type { Shop } from '../../platform/shop.ts';
import { invoicesOf } from './invoices.ts';
import { makePdf } from './pdf/pdf-process.ts';

/** The stored document, under today's logo and in today's locale. */
export async function invoicePdf(
  { db, config }: Shop,
  invoice: Invoice,
  stopping: AbortSignal,
): Promise<MailFile> {
  const { locale, ...brand } = await readShopSettings(db, { ...BRAND_SETTINGS, ...LOCALE_SETTINGS });
  const { logo } = brand.appearance;
  const isUpload = pngAddress('logo', logo) !== logo;
  const logoFile = isUpload ? join(imageFolder(config), basename(logo)) : undefined;
  return {
    filename: `${invoice.number}.pdf`,
    contentType: 'application/pdf',
    content: await makePdf({ invoice, brand, locale, logoFile }, stopping),
  };
}

/** Gives nothing for a practice order that has been removed since its mail was queued. */
export async function attachInvoice(
  shop: Shop,
  { orderId, creditNote }: Attachment,
  stopping: AbortSignal,
): Promise<MailFile | undefined> {
  const invoice = (await invoicesOf(shop.db, orderId)).find(({ kind, number }) =>
    creditNote ? number === creditNote : kind === 'invoice',
  );
  return invoice && invoicePdf(shop, invoice, stopping);
}
