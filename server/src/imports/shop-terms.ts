import type { TaxBasis } from '@motorcycle-parts/shared/imports/import-fields';
import { RATE_PER_PERCENT } from '@motorcycle-parts/shared/pricing/price-order';
import { taxAt } from '@motorcycle-parts/shared/pricing/tariff';
import type { Database } from '../database/tables.ts';
import { readSettings } from '../settings/settings.ts';

/** The settings that decide what a file's prices become. */
export interface ShopTerms {
  currency: string;
  pricesIncludeTax: boolean;
  /** Percentages: the rate where the shop is, or if it has none there, each one that it charges elsewhere. */
  taxRates: number[];
}

export async function readShopTerms(db: Database): Promise<ShopTerms> {
  const settings = await readSettings(db);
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
