import type { Settings } from '@motorcycle-parts/shared/settings/settings-schemas';
import type { Database } from '../database/tables.ts';
import { inStock, liveParts, type PartQuery } from '../parts/find-parts.ts';
import { AVAILABLE } from './stock.ts';

/** Parts on sale that are at or below the owner's threshold, or too few to be ordered at all. */
export function lowStockParts(db: Database, settings: Settings): PartQuery {
  return liveParts(db)
    .where('hidden', '=', 0)
    .where((row) => row.or([row(AVAILABLE, '<=', settings.lowStock), row.not(inStock(settings))]));
}
