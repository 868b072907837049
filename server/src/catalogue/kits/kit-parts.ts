import { isInList, listOf } from '../../platform/database/bulk.ts';
import { prepared } from '../../platform/database/prepared.ts';
import type { Database } from '../../platform/database/tables.ts';
import { rowId } from '../../platform/database/values.ts';
import { liveParts } from '../parts/find-parts.ts';
import { newestReplacement } from '../parts/part-detail.ts';
import type { PricedPart } from '../parts/part-tables.ts';
import { isForSale } from '../parts/part-view.ts';

export interface ListedPart {
  /** The part that the kit names, which may be hidden or deleted. */
  listed: PricedPart;
  /** What riders get for it: its newest replacement, or else itself if it is for sale. */
  sold: PricedPart | undefined;
}

const selectEvenDeleted = prepared((db, { ids }: { ids: unknown }) =>
  liveParts(db)
    .clearWhere()
    .where(isInList(db, 'id', ids)),
);

/** By the id that the kit names. */
export async function readKitParts(db: Database, ids: string[]): Promise<Map<string, ListedPart>> {
  const parts = new Map<string, ListedPart>();
  for (const listed of await selectEvenDeleted(db, { ids: listOf(db, ids.map(rowId)) })) {
    const [sold = listed] = listed.superseded_by ? await newestReplacement(db, listed) : [];
    parts.set(String(listed.id), { listed, sold: isForSale(sold) ? sold : undefined });
  }
  return parts;
}
