import { DEFAULT_SETTINGS } from '@motorcycle-parts/shared/settings/default-settings';
import type { Settings } from '@motorcycle-parts/shared/settings/settings-schemas';
import { prepared } from '../database/prepared.ts';
import { sharedRead } from '../database/shared-read.ts';
import { latestRevisionQuery } from './revision.ts';

/** The settings that a part's view depends on. */
export type SaleTerms = Pick<Settings, 'currency' | 'quantityLimits'>;

const selectTerms = prepared((db) => {
  const setting = db.selectFrom('settings').select('value');
  return db.selectNoFrom([
    latestRevisionQuery(db).as('revision'),
    setting.where('name', '=', 'currency').as('currency'),
    setting.where('name', '=', 'quantityLimits').as('limits'),
  ]);
});

/** With the catalogue's revision, since every list needs both and each query has its cost. */
export const readSaleTerms = sharedRead(async (db): Promise<SaleTerms & { revision: number }> => {
  const [row] = await selectTerms(db, {});
  return {
    revision: row?.revision ?? 0,
    currency: row?.currency ? JSON.parse(row.currency) : DEFAULT_SETTINGS.currency,
    quantityLimits: row?.limits ? JSON.parse(row.limits) : DEFAULT_SETTINGS.quantityLimits,
  };
});
