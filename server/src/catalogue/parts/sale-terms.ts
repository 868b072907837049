import { PART_SETTINGS } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { TAX_SETTINGS } from '@motorcycle-parts/shared/catalogue/tax/tax-settings';
import { SELLER_SETTINGS } from '@motorcycle-parts/shared/people/seller/seller-settings';
import { MONEY_SETTINGS } from '@motorcycle-parts/shared/platform/money/money-settings';
import type { Place } from '@motorcycle-parts/shared/platform/places/place-schemas';
import type { ValuesOf } from '@motorcycle-parts/shared/platform/settings/setting';
import { prepared } from '../../platform/database/prepared.ts';
import { sharedRead } from '../../platform/database/shared-read.ts';
import type { Database } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import type { Buyer, KeptList } from '../prices/buyers-list.ts';
import { keptPriceList } from '../prices/buyers-list.ts';
import type { PriceList } from '../prices/price-list.ts';
import { latestSaleChange } from '../prices/sales.ts';
import { latestMovement } from '../stock/available-stock.ts';
import { latestRevisionQuery } from './revision.ts';

/** The settings that a part's view depends on. */
export const SALE_SETTINGS = { ...MONEY_SETTINGS, ...PART_SETTINGS, ...TAX_SETTINGS };

export interface SaleTerms extends ValuesOf<typeof SALE_SETTINGS> {
  /** A trade customer's. */
  priceList?: PriceList | undefined;
  /** For a trade customer who sees prices without tax: the place whose tax they hold. */
  netOf?: Place | undefined;
}

/** Adds the values by which a cache can tell whether any part, price or stock has changed. */
export interface CurrentTerms extends SaleTerms {
  priceList?: KeptList | undefined;
  revision: number;
  latestSaleChange: string;
  latestMovement: number | null;
}

const selectTerms = prepared((db, { time }: { time: string }) => {
  const setting = db.selectFrom('settings').select('value');
  return db.selectNoFrom([
    latestRevisionQuery(db).as('revision'),
    latestSaleChange(db, time).as('sale'),
    latestMovement(db).as('movement'),
    setting.where('name', '=', 'currency').as('currency'),
    setting.where('name', '=', 'quantityLimits').as('limits'),
    setting.where('name', '=', 'leadDays').as('days'),
    setting.where('name', '=', 'pricesIncludeTax').as('included'),
    setting.where('name', '=', 'taxRates').as('rates'),
  ]);
});

/** Every list of parts needs all of this, so it is read in one query. */
export const readSaleTerms = sharedRead(async (db): Promise<CurrentTerms> => {
  const [row] = await selectTerms(db, { time: now() });
  return {
    revision: row?.revision ?? 0,
    latestSaleChange: row?.sale ?? '',
    latestMovement: row?.movement ?? null,
    currency: row?.currency ? JSON.parse(row.currency) : SALE_SETTINGS.currency.initial,
    quantityLimits: row?.limits ? JSON.parse(row.limits) : SALE_SETTINGS.quantityLimits.initial,
    leadDays: row?.days ? JSON.parse(row.days) : SALE_SETTINGS.leadDays.initial,
    pricesIncludeTax: row?.included ? JSON.parse(row.included) : SALE_SETTINGS.pricesIncludeTax.initial,
    taxRates: row?.rates ? JSON.parse(row.rates) : SALE_SETTINGS.taxRates.initial,
  };
});

export function showsNet(buyer: Buyer): boolean {
  return Boolean(buyer?.trade && buyer.shows_net);
}

const readSellersPlace = sharedRead(async (db): Promise<Place> => {
  const { country, region } = (await readShopSettings(db, SELLER_SETTINGS)).seller;
  return { country, region };
});

/** The terms that give a part's view this buyer's prices. Never call it in a transaction. */
export async function readBuyersTerms(db: Database, buyer: Buyer): Promise<CurrentTerms> {
  if (!buyer?.trade) return readSaleTerms(db);
  const [terms, priceList, netOf] = await Promise.all([
    readSaleTerms(db),
    keptPriceList(db, buyer),
    showsNet(buyer) ? readSellersPlace(db) : undefined,
  ]);
  // Other callers have been given the same `terms`, so hers are a copy.
  return { ...terms, priceList, netOf };
}
