import type { SupplyView } from '@motorcycle-parts/shared/catalogue/supplies/supply-schemas';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import { isAmong } from '../../platform/database/bulk.ts';
import type { Database } from '../../platform/database/tables.ts';
import { groupBy } from '../../platform/group-by.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** What each supplier offers of a part. It changes only under the catalogue's lock. */
    supplies: {
      part_id: number;
      supplier_id: number;
      /** The preferred supplier has the lowest. */
      position: number;
      sku: string;
      sku_key: string;
      /** Minor units of the shop's currency. */
      cost: number | null;
      /** The supplier has at least this many. Null for unknown. */
      stock: number | null;
    };
  }
}

export interface Supply {
  supplierId: number;
  sku: string;
  /** Minor units. */
  cost: number | null;
  stock: number | null;
}

/** Each part's supplies, the preferred one first. A part without any is left out. */
export async function readSupplies(db: Database, partIds: number[]): Promise<Map<number, Supply[]>> {
  const rows = await db
    .selectFrom('supplies')
    .select(['part_id', 'supplier_id', 'sku', 'cost', 'stock'])
    .where(isAmong(db, 'part_id', partIds))
    .orderBy('part_id')
    .orderBy('position')
    .execute();
  return groupBy(
    rows,
    (row) => row.part_id,
    ({ supplier_id, sku, cost, stock }) => ({ supplierId: supplier_id, sku, cost, stock }),
  );
}

export function supplyView(
  { supplierId, sku, cost, stock }: Supply,
  currency: string,
  seesCost: boolean,
): SupplyView {
  return {
    supplierId: String(supplierId),
    sku,
    cost: seesCost ? cost && toMajor(cost, currency) : undefined,
    stock,
  };
}
