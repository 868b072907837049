import { taxProblems } from '@motorcycle-parts/shared/catalogue/tax/tax-problems';
import {
  endPracticeSchema,
  startTradingSchema,
} from '@motorcycle-parts/shared/office/reports/report-schemas';
import { initialValues, publishedOf, schemasOf } from '@motorcycle-parts/shared/platform/settings/setting';
import type { DeliveryMethod } from '@motorcycle-parts/shared/selling/delivery/delivery-settings';
import { PRICING_SETTINGS } from '@motorcycle-parts/shared/selling/pricing/pricing-settings';
import { SETTINGS, type Settings, shopFactsSchema } from '@motorcycle-parts/shared/settings';
import { z } from 'zod';
import { followTimeZone } from '../../catalogue/parts/follow-time-zone.ts';
import { lockCatalogue } from '../../catalogue/parts/locks.ts';
import { ANYONE, can, needs, type Principal, userOf } from '../../people/roles/access.ts';
import { checkMayRequireFactor } from '../../people/roles/factor-requirement.ts';
import { firebaseInfo } from '../../people/sessions/firebase/firebase-info.ts';
import type { UserRow } from '../../people/users/user-tables.ts';
import type { Api } from '../../platform/http/api.ts';
import { invalid } from '../../platform/http/refusal.ts';
import { exactMinor, shopCurrency } from '../../platform/money/currency.ts';
import { hasMilestone } from '../../platform/settings/milestones.ts';
import { chosenSettings, readShopSettings, storeSettings } from '../../platform/settings/settings.ts';
import type { Shop } from '../../platform/shop.ts';
import { expireOrders } from '../../selling/cancellations/expire-orders.ts';
import { hasUsableCoupon } from '../../selling/coupons/find-coupons.ts';
import { convertCoupons } from '../../selling/coupons/follow-changes.ts';
import { hasEnquiries } from '../../selling/enquiries/find-enquiries.ts';
import { cancelAllCardPayments } from '../../selling/payments/cancel-card-payment.ts';
import { hasSalesQuotes } from '../../selling/quotes/find-sales-quotes.ts';
import { hasReturns } from '../../selling/return-records/return-records.ts';
import { renderSite } from '../../site/rendering/ready-pages.ts';
import { renderProblem } from '../../site/rendering/render-failures.ts';
import { hasSamples } from '../samples/samples.ts';
import { convertPrices, isCurrencyLocked, requireNoTakings } from '../trading/change-currency.ts';
import { endPractice } from '../trading/practice-orders.ts';
import { startTrading } from '../trading/start-trading.ts';
import { logSettings } from './log-settings.ts';
import { hasPreset } from './preset.ts';

type ShownInfo = Partial<Settings> & z.output<typeof shopFactsSchema>;

/** A tax fault that is already stored does not stop other changes: the back office's home page reports it. */
function requireNoNewTaxFault(before: Settings, after: Settings): void {
  const known = taxProblems(before).map(({ message }) => message);
  const fault = taxProblems(after).find(({ message, wrong }) => wrong && !known.includes(message));
  if (fault) throw invalid(fault.message);
}

function requireExactAmounts(method: DeliveryMethod, currency: string): void {
  const { name, freeAbove, bands = [], surcharges = [] } = method;
  for (const amount of [freeAbove, ...[method, ...bands, ...surcharges].map(({ price }) => price)])
    exactMinor(`The amounts of ${name}`, amount ?? 0, currency);
}

async function shopInfo(shop: Shop, principal: Principal): Promise<ShownInfo> {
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

async function changeSettings(shop: Shop, changes: Partial<Settings>, actor: UserRow): Promise<void> {
  const { db } = shop;
  const isNewCurrency = changes.currency && changes.currency !== (await shopCurrency(db));
  if (isNewCurrency) {
    await requireNoTakings(db);
    // A card may have been charged without the shop having heard yet.
    await cancelAllCardPayments(shop);
  }
  await db.transaction().execute(async (trx) => {
    await lockCatalogue(trx);
    const before = await readShopSettings(trx, SETTINGS);
    if (changes.requireSecondFactor && !before.requireSecondFactor) checkMayRequireFactor(shop, actor);
    const { currency } = { ...before, ...changes };
    for (const method of changes.deliveryMethods ?? []) requireExactAmounts(method, currency);
    requireNoNewTaxFault(before, { ...before, ...changes });
    await convertPrices(trx, before.currency, currency);
    await convertCoupons(trx, before.currency, currency);
    await storeSettings(trx, changes);
    await logSettings(trx, actor.id, before);
    if (changes.timeZone && changes.timeZone !== before.timeZone) await followTimeZone(trx);
  });
  if (isNewCurrency) await expireOrders(shop);
  await renderSite(shop);
}

export function settingsRoutes(api: Api, shop: Shop): void {
  const anySettings = z.object(schemasOf(SETTINGS)).partial();
  // The published settings are in every answer, and the private ones only in an admin's.
  const shopInfoSchema = anySettings.extend({
    ...schemasOf(publishedOf(SETTINGS)),
    ...shopFactsSchema.shape,
  });
  const savedSettingsSchema = shopInfoSchema.extend({
    warnings: z
      .array(z.string())
      .describe(
        'What may make the tax wrong, such as a region that is not listed, or keeps the old pages on show',
      ),
  });
  const response = { 200: shopInfoSchema };

  api.get('/settings', { config: ANYONE, schema: { summary: "The shop's settings", response } }, (request) =>
    shopInfo(shop, request.principal),
  );

  api.put(
    '/settings',
    {
      config: needs('settings.change'),
      schema: {
        summary: 'Change the settings that are sent',
        description:
          "It refuses a change that gives one region two tax rates, or leaves the seller's region unknown " +
          'where that decides the tax. A new `currency` cancels the unpaid orders, and gets 409 once ' +
          'there is a payment: `POST /settings/end-practice` removes orders that were only practice. A ' +
          'setting that is an object or a list is replaced whole.',
        body: anySettings,
        response: { 200: savedSettingsSchema },
      },
    },
    async (request) => {
      await changeSettings(shop, request.body, userOf(request));
      const info = await shopInfo(shop, request.principal);
      const ofTax = taxProblems(await readShopSettings(shop.db, PRICING_SETTINGS)).map(
        ({ message }) => message,
      );
      const ofPages = await renderProblem(shop.db);
      return { ...info, warnings: ofPages ? [...ofTax, ofPages] : ofTax };
    },
  );

  api.post(
    '/settings/end-practice',
    {
      config: needs('settings.change'),
      schema: {
        summary: 'Remove every order of a shop that does not trade yet, so that its currency can change',
        body: endPracticeSchema,
        response,
      },
    },
    async (request) => {
      await endPractice(shop, request.body.removeOrders, userOf(request).id);
      return shopInfo(shop, request.principal);
    },
  );

  api.post(
    '/settings/trading',
    {
      config: needs('settings.change'),
      schema: {
        summary: 'Start trading, once: remove the samples and, if confirmed, the practice orders',
        body: startTradingSchema,
        response,
      },
    },
    async (request) => {
      await startTrading(shop, request.body.removeOrders, userOf(request).id);
      return shopInfo(shop, request.principal);
    },
  );
}
