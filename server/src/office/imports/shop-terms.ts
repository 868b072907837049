import { PART_SETTINGS } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { STOCK_SETTINGS } from '@motorcycle-parts/shared/catalogue/stock/stock-schemas';
import { classRate, percentAt } from '@motorcycle-parts/shared/catalogue/tax/tax-rates';
import type { TaxBasis } from '@motorcycle-parts/shared/office/imports/import-fields';
import { SELLER_SETTINGS } from '@motorcycle-parts/shared/people/seller/seller-settings';
import { CALENDAR_SETTINGS } from '@motorcycle-parts/shared/platform/calendar/calendar-settings';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { PRICING_SETTINGS } from '@motorcycle-parts/shared/selling/pricing/pricing-settings';
import type { Database } from '../../platform/database/tables.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';

/** The settings that decide what a file's prices become. */
export interface ShopTerms {
  currency: string;
  pricesIncludeTax: boolean;
  /** Percentages: the rate where the shop is, or if it has none there, each one that it charges elsewhere. */
  taxRates: number[];
  /** The tax classes that have a rate anywhere, by their folded names, each with its own percentage where the shop is. */
  classRates: [name: string, rate: number | null][];
  timeZone: string;
}

export async function readShopTerms(db: Database): Promise<ShopTerms> {
  const settings = await readShopSettings(db, {
    ...PRICING_SETTINGS,
    ...PART_SETTINGS,
    ...STOCK_SETTINGS,
    ...SELLER_SETTINGS,
    ...CALENDAR_SETTINGS,
  });
  const home = percentAt(settings.taxRates, settings.seller);
  const standard = settings.taxRates.filter(({ taxClass }) => !taxClass);
  const rates = home > 0 ? [home] : standard.map(({ rate }) => rate).filter(Boolean);
  const classes = new Set(settings.taxRates.flatMap(({ taxClass }) => (taxClass ? fold(taxClass) : [])));
  return {
    currency: settings.currency,
    pricesIncludeTax: settings.pricesIncludeTax,
    taxRates: [...new Set(rates)],
    classRates: [...classes].map((name) => [
      name,
      classRate(settings.taxRates, settings.seller, name)?.rate ?? null,
    ]),
    timeZone: settings.timeZone,
  };
}

export function taxBasisOf({ pricesIncludeTax }: ShopTerms): TaxBasis {
  return pricesIncludeTax ? 'with-tax' : 'without-tax';
}
