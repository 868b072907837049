import { taxProblems } from '@motorcycle-parts/shared/catalogue/tax/tax-problems';
import {
  endPracticeSchema,
  startTradingSchema,
} from '@motorcycle-parts/shared/office/reports/report-schemas';
import { publishedOf, schemasOf } from '@motorcycle-parts/shared/platform/settings/setting';
import { PRICING_SETTINGS } from '@motorcycle-parts/shared/selling/pricing/pricing-settings';
import { SETTINGS, shopFactsSchema } from '@motorcycle-parts/shared/settings';
import { z } from 'zod';
import { ANYONE, needs, userOf } from '../../people/roles/access.ts';
import type { Api } from '../../platform/http/api.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import type { Shop } from '../../platform/shop.ts';
import { renderProblem } from '../../site/rendering/render-failures.ts';
import { endPractice } from '../trading/practice-orders.ts';
import { startTrading } from '../trading/start-trading.ts';
import { changeSettings } from './change-settings.ts';
import { shopInfo } from './shop-info.ts';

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
