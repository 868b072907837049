import { z } from 'zod';
import type { SELLER_SETTINGS } from '../../people/seller/seller-settings.ts';
import { line, percentage } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { countryField } from '../../platform/places/place-schemas.ts';
import { sameSpelling } from '../../platform/places/regions.ts';
import type { ValuesOf } from '../../platform/settings/setting.ts';
import { setting } from '../../platform/settings/setting.ts';
import { classField } from '../prices/price-schemas.ts';
import { sameTaxClass } from './tax-class.ts';

const taxRateSchema = z.object({
  country: countryField,
  region: line(LIMITS.label).default(''),
  taxClass: classField.optional().describe('Empty or left out for the standard rate'),
  rate: percentage('from 0 to 100', (number) => number.min(0).max(100), 3),
});

const taxRatesSchema = z
  .array(taxRateSchema)
  .max(LIMITS.taxRates, { abort: true })
  .refine(
    (rates) =>
      rates.every(
        (rate, index) =>
          index ===
          rates.findIndex(
            (each) =>
              each.country === rate.country &&
              sameSpelling(each.region, rate.region) &&
              sameTaxClass(each, rate),
          ),
      ),
    'must have one rate for each country or region, in each tax class',
  );

export const TAX_SETTINGS = {
  pricesIncludeTax: setting(z.boolean(), true, { published: true }),
  taxRates: setting(taxRatesSchema, [], { published: true }),
};

/** Apart from the others, because it matters only once there is an address. */
export const ABROAD_SETTINGS = {
  pricesAbroad: setting(
    z
      .enum(['shelf', 'lessHomeTax'])
      .describe(
        "What a buyer abroad pays where prices include tax. `lessHomeTax` swaps the shop's tax for her country's",
      ),
    'shelf',
    { published: true },
  ),
};

export type TaxRate = z.output<typeof taxRateSchema>;
/** The seller's details are included, because an order that is collected is taxed where the shop is. */
export type TaxSettings = ValuesOf<typeof TAX_SETTINGS & typeof SELLER_SETTINGS>;
