import { endPracticeSchema, startTradingSchema } from '@motorcycle-parts/shared/reports/report-schemas';
import { DEFAULT_SETTINGS } from '@motorcycle-parts/shared/settings/default-settings';
import {
  type Settings,
  type ShopInfo,
  savedSettingsSchema,
  settingsChangesSchema,
  shopInfoSchema,
} from '@motorcycle-parts/shared/settings/settings-schemas';
import { taxProblems } from '@motorcycle-parts/shared/settings/tax-problems';
import { ADMIN, ANYONE, userOf } from '../http/access.ts';
import type { Api } from '../http/api.ts';
import { expireOrders } from '../orders/expire-orders.ts';
import { closeAllCardPayments } from '../payments/move-without-card.ts';
import { hasSamples } from '../samples/samples.ts';
import type { Shop } from '../shop.ts';
import { firebaseInfo } from '../users/firebase/firebase-info.ts';
import { lockCatalogue } from './catalogue-lock.ts';
import { requireNoNewTaxFault } from './check-tax.ts';
import { convertPrices, exactMinor, isCurrencyLocked, requireNoTakings } from './currency.ts';
import { hasMilestone } from './milestones.ts';
import { endPractice } from './practice-orders.ts';
import { chosenSettings, readSettings, storeSettings } from './settings.ts';
import { startTrading } from './start-trading.ts';

async function shopInfo(shop: Shop): Promise<ShopInfo> {
  const { db, cards } = shop;
  const chosen = await chosenSettings(db);
  return {
    ...DEFAULT_SETTINGS,
    ...chosen,
    chosen: Object.keys(chosen),
    currencyLocked: await isCurrencyLocked(db),
    hasSamples: await hasSamples(db),
    trading: await hasMilestone(db, 'trading'),
    firebase: await firebaseInfo(shop),
    sendsMail: Boolean(shop.config.mail.smtpUrl),
    stripe: cards ? { publishableKey: cards.publishableKey } : null,
  };
}

async function changeSettings(shop: Shop, changes: Partial<Settings>): Promise<void> {
  const { db } = shop;
  const isNewCurrency = changes.currency && changes.currency !== (await readSettings(db)).currency;
  if (isNewCurrency) {
    await requireNoTakings(db);
    // A card may have been charged without the shop having heard yet.
    await closeAllCardPayments(shop);
  }
  await db.transaction().execute(async (trx) => {
    await lockCatalogue(trx);
    const before = await readSettings(trx);
    const { currency } = { ...before, ...changes };
    for (const { name, price, freeAbove } of changes.deliveryMethods ?? []) {
      for (const amount of [price, freeAbove ?? 0]) exactMinor(`The amounts of ${name}`, amount, currency);
    }
    requireNoNewTaxFault(before, { ...before, ...changes });
    await convertPrices(trx, before.currency, currency);
    await storeSettings(trx, changes);
  });
  if (isNewCurrency) await expireOrders(shop);
}

export function settingsRoutes(api: Api, shop: Shop): void {
  const response = { 200: shopInfoSchema };

  api.get('/settings', { config: ANYONE, schema: { summary: "The shop's settings", response } }, () =>
    shopInfo(shop),
  );

  api.put(
    '/settings',
    {
      config: ADMIN,
      schema: {
        summary: 'Change the settings that are sent',
        body: settingsChangesSchema,
        response: { 200: savedSettingsSchema },
      },
    },
    async (request) => {
      await changeSettings(shop, request.body);
      const info = await shopInfo(shop);
      return { ...info, warnings: taxProblems(info).map(({ message }) => message) };
    },
  );

  api.post(
    '/settings/end-practice',
    {
      config: ADMIN,
      schema: {
        summary: 'Remove every order of a shop that does not trade yet, so that its currency can change',
        body: endPracticeSchema,
        response,
      },
    },
    async (request) => {
      await endPractice(shop, request.body.removeOrders, userOf(request).id);
      return shopInfo(shop);
    },
  );

  api.post(
    '/settings/trading',
    {
      config: ADMIN,
      schema: {
        summary: 'Start trading, once: remove the samples and, if confirmed, the practice orders',
        body: startTradingSchema,
        response,
      },
    },
    async (request) => {
      await startTrading(shop, request.body.removeOrders, userOf(request).id);
      return shopInfo(shop);
    },
  );
}
