import type { Equivalent } from '@motorcycle-parts/shared/catalogue/equivalents/equivalent-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { Database } from '../../platform/database/tables.ts';
import { newestReplacement } from '../parts/part-detail.ts';
import type { PricedPart } from '../parts/part-tables.ts';
import type { Audience } from '../parts/part-view.ts';
import { equivalentsOf } from './equivalents.ts';

/** A part's page has other places for its replacement and for its sizes and colours, so those are left out. */
export async function pageEquivalents(
  db: Database,
  part: PricedPart,
  shopper: Omit<Audience, 'seesStock'>,
): Promise<Equivalent[]> {
  const [replacement] = await newestReplacement(db, part);
  const found = await equivalentsOf(db, [part.id], shopper, {
    most: LIMITS.equivalents,
    keep: ({ id, family_key }) => id !== replacement?.id && !(family_key && family_key === part.family_key),
  });
  return found.get(part.id) ?? [];
}
