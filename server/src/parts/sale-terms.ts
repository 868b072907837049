import { DEFAULT_SETTINGS } from '@motorcycle-parts/shared/settings/default-settings';
import type { Settings } from '@motorcycle-parts/shared/settings/settings-schemas';
import { prepared } from '../database/prepared.ts';
import { sharedRead } from '../database/shared-read.ts';
import { writeMark } from '../database/write-mark.ts';
import { latestRevisionQuery } from './revision.ts';

/** The settings that a part's view depends on. */
export type SaleTerms = Pick<Settings, 'currency' | 'quantityLimits' | 'pricesIncludeTax' | 'taxRates'>;

export interface CurrentTerms extends SaleTerms {
  revision: number;
  writeMark: string | null;
}

const selectTerms = prepared((db) => {
  const setting = db.selectFrom('settings').select('value');
  return db.selectNoFrom([
    latestRevisionQuery(db).as('revision'),
    writeMark(db).as('mark'),
    setting.where('name', '=', 'currency').as('currency'),
    setting.where('name', '=', 'quantityLimits').as('limits'),
    setting.where('name', '=', 'pricesIncludeTax').as('included'),
    setting.where('name', '=', 'taxRates').as('rates'),
  ]);
});

/** With what tells whether anything has changed, since every list needs it all and each query has its cost. */
export const readSaleTerms = sharedRead(async (db): Promise<CurrentTerms> => {
  const [row] = await selectTerms(db, {});
  return {
    revision: row?.revision ?? 0,
    writeMark: row?.mark ?? null,
    currency: row?.currency ? JSON.parse(row.currency) : DEFAULT_SETTINGS.currency,
    quantityLimits: row?.limits ? JSON.parse(row.limits) : DEFAULT_SETTINGS.quantityLimits,
    pricesIncludeTax: row?.included ? JSON.parse(row.included) : DEFAULT_SETTINGS.pricesIncludeTax,
    taxRates: row?.rates ? JSON.parse(row.rates) : DEFAULT_SETTINGS.taxRates,
  };
});
