import { SELLER_SETTINGS, sellerName } from '@motorcycle-parts/shared/people/seller/seller-settings';
import { FIRST_NAME } from '@motorcycle-parts/shared/platform/brand/brand';
import { BRAND_SETTINGS } from '@motorcycle-parts/shared/platform/brand/brand-settings';
import type { Database } from '../../platform/database/tables.ts';
import { HOUR } from '../../platform/database/values.ts';
import type { Job } from '../../platform/jobs/jobs.ts';
import { forgetOldMail, sendDueMail } from '../../platform/mail/send-mail.ts';
import type { Sender } from '../../platform/mail/write-mail.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import type { Shop } from '../../platform/shop.ts';

async function senderOf(db: Database): Promise<Sender> {
  const { seller, ...brand } = await readShopSettings(db, { ...SELLER_SETTINGS, ...BRAND_SETTINGS });
  const name = sellerName({ seller, ...brand });
  const footer = [name, seller.address, seller.phone].filter(Boolean).join('\n');
  // Customers know the shop by its own name, once she has given it one.
  const shopName = brand.appearance.name;
  return { brand, name: shopName === FIRST_NAME ? name : shopName, email: seller.email, footer };
}

/** Sends the queued mail in the seller's name. */
export function sendMail(shop: Shop, stopping?: AbortSignal): Promise<void> {
  return sendDueMail(shop, senderOf, stopping);
}

export const MAIL_JOBS: Job[] = [
  { every: 1000, run: sendMail },
  { every: HOUR, run: forgetOldMail },
];
