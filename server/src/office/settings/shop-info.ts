import { initialValues, publishedOf } from '@motorcycle-parts/shared/platform/settings/setting';
import { SETTINGS, type Settings, type shopFactsSchema } from '@motorcycle-parts/shared/settings';
import type { z } from 'zod';
import { hasFitment } from '../../catalogue/fitment/listed-bikes.ts';
import { can, type Principal } from '../../people/roles/access.ts';
import { firebaseInfo } from '../../people/sessions/firebase/firebase-info.ts';
import { hasMilestone } from '../../platform/settings/milestones.ts';
import { chosenSettings } from '../../platform/settings/settings.ts';
import type { Shop } from '../../platform/shop.ts';
import { hasUsableCoupon } from '../../selling/coupons/find-coupons.ts';
import { hasEnquiries } from '../../selling/enquiries/find-enquiries.ts';
import { hasSalesQuotes } from '../../selling/quotes/find-sales-quotes.ts';
import { hasReturns } from '../../selling/return-records/return-records.ts';
import { hasSamples } from '../samples/samples.ts';
import { isCurrencyLocked } from '../trading/change-currency.ts';
import { hasPreset } from './preset.ts';

type ShownInfo = Partial<Settings> & z.output<typeof shopFactsSchema>;

export async function shopInfo(shop: Shop, principal: Principal): Promise<ShownInfo> {
  const { db, cards } = shop;
  const shown = can(principal, 'settings.change') ? SETTINGS : publishedOf(SETTINGS);
  const chosen = await chosenSettings(db, shown);
  const settings = { ...initialValues(shown), ...chosen };
  return {
    ...settings,
    chosen: Object.keys(chosen),
    currencyLocked: await isCurrencyLocked(db),
    hasCoupons: await hasUsableCoupon(db, (settings as Settings).timeZone),
    hasEnquiries: await hasEnquiries(db),
    hasFitment: await hasFitment(db),
    hasQuotes: await hasSalesQuotes(db),
    hasReturns: await hasReturns(db),
    hasSamples: await hasSamples(db),
    hasPreset: await hasPreset(db),
    trading: await hasMilestone(db, 'trading'),
    firebase: await firebaseInfo(shop),
    sendsMail: Boolean(shop.config.mail.smtpUrl),
    stripe: cards ? { publishableKey: cards.publishableKey } : null,
  };
}
