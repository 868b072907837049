import { DEFAULT_SETTINGS } from '@motorcycle-parts/shared/settings/default-settings';
import {
  type Settings,
  type ShopInfo,
  settingsChangesSchema,
  shopInfoSchema,
} from '@motorcycle-parts/shared/settings/settings-schemas';
import { ADMIN, ANYONE } from '../http/access.ts';
import type { Api } from '../http/api.ts';
import { hasSamples } from '../samples/samples.ts';
import type { Shop } from '../shop.ts';
import { lockCatalogue } from './catalogue-lock.ts';
import { convertPrices, isCurrencyLocked } from './currency.ts';
import { chosenSettings, readSettings, storeSettings } from './settings.ts';

async function shopInfo({ db }: Shop): Promise<ShopInfo> {
  const chosen = await chosenSettings(db);
  return {
    ...DEFAULT_SETTINGS,
    ...chosen,
    chosen: Object.keys(chosen),
    currencyLocked: await isCurrencyLocked(db),
    hasSamples: await hasSamples(db),
  };
}

function changeSettings({ db }: Shop, changes: Partial<Settings>): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await lockCatalogue(trx);
    if (changes.currency) await convertPrices(trx, (await readSettings(trx)).currency, changes.currency);
    await storeSettings(trx, changes);
  });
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
      schema: { summary: 'Change the settings that are sent', body: settingsChangesSchema, response },
    },
    async (request) => {
      await changeSettings(shop, request.body);
      return shopInfo(shop);
    },
  );
}
