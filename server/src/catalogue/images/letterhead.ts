import { basename } from 'node:path';
import { pngAddress } from '@motorcycle-parts/shared/platform/brand/brand';
import { BRAND_SETTINGS } from '@motorcycle-parts/shared/platform/brand/brand-settings';
import { LOCALE_SETTINGS } from '@motorcycle-parts/shared/platform/locale/locale-settings';
import type { MailFile } from '../../platform/mail/attachments.ts';
import type { Letterhead } from '../../platform/pdf/pdf-process.ts';
import { makePdf, type PdfDocument } from '../../platform/pdf/pdf-process.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import type { Shop } from '../../platform/shop.ts';
import { readPicture } from './own-images.ts';

/** Today's logo, colours and locale, for a PDF. */
export async function readLetterhead({ db, files }: Shop): Promise<Letterhead> {
  const { locale, ...brand } = await readShopSettings(db, { ...BRAND_SETTINGS, ...LOCALE_SETTINGS });
  const { logo } = brand.appearance;
  const isUpload = pngAddress('logo', logo) !== logo;
  // A document matters more than its logo, so while a bucket is down it has the shop's name there.
  const picture = isUpload ? await readPicture(files, basename(logo)).catch(() => undefined) : undefined;
  return { brand, locale, logoBytes: picture?.bytes };
}

/** Draws a document under today's letterhead. */
export async function pdfFile(
  shop: Shop,
  filename: string,
  document: PdfDocument,
  stopping: AbortSignal,
): Promise<MailFile> {
  const task = { ...document, ...(await readLetterhead(shop)) };
  return { filename, contentType: 'application/pdf', content: await makePdf(task, stopping) };
}
