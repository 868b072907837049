import { BRAND, SELLER_SETTINGS, sellerName } from '@motorcycle-parts/shared/people/seller/seller-settings';
import type { Database } from '../../platform/database/tables.ts';
import { HOUR } from '../../platform/database/values.ts';
import type { Job } from '../../platform/jobs/jobs.ts';
import { forgetOldMail, sendDueMail } from '../../platform/mail/send-mail.ts';
import type { Sender } from '../../platform/mail/write-mail.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import type { Shop } from '../../platform/shop.ts';

async function senderOf(db: Database): Promise<Sender> {
  const { seller } = await readShopSettings(db, SELLER_SETTINGS);
  const name = sellerName(seller);
  const footer = [name, seller.address, seller.phone].filter(Boolean).join('\n');
  return { brand: BRAND, name, email: seller.email, footer };
}

/** Sends the queued mail in the seller's name. */
export function sendMail(shop: Shop, stopping?: AbortSignal): Promise<void> {
  return sendDueMail(shop, senderOf, stopping);
}

export const MAIL_JOBS: Job[] = [
  { every: 1000, run: sendMail },
  { every: HOUR, run: forgetOldMail },
];
