import { PART_SETTINGS } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { STOCK_SETTINGS } from '@motorcycle-parts/shared/catalogue/stock/stock-schemas';
import type { TaxBasis } from '@motorcycle-parts/shared/office/imports/import-fields';
import { SELLER_SETTINGS } from '@motorcycle-parts/shared/people/seller/seller-settings';
import { RATE_PER_PERCENT } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import { PRICING_SETTINGS } from '@motorcycle-parts/shared/selling/pricing/pricing-settings';
import { taxAt } from '@motorcycle-parts/shared/selling/pricing/tariff';
import type { Database } from '../../platform/database/tables.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';

/** The settings that decide what a file's prices become. */
export interface ShopTerms {
  currency: string;
  pricesIncludeTax: boolean;
  /** Percentages: the rate where the shop is, or if it has none there, each one that it charges elsewhere. */
  taxRates: number[];
}

export async function readShopTerms(db: Database): Promise<ShopTerms> {
  const settings = await readShopSettings(db, {
    ...PRICING_SETTINGS,
    ...PART_SETTINGS,
    ...STOCK_SETTINGS,
    ...SELLER_SETTINGS,
  });
  const home = taxAt(settings).rate / RATE_PER_PERCENT;
  const rates = home > 0 ? [home] : settings.taxRates.map(({ rate }) => rate).filter(Boolean);
  return {
    currency: settings.currency,
    pricesIncludeTax: settings.pricesIncludeTax,
    taxRates: [...new Set(rates)],
  };
}

export function taxBasisOf({ pricesIncludeTax }: ShopTerms): TaxBasis {
  return pricesIncludeTax ? 'with-tax' : 'without-tax';
}
