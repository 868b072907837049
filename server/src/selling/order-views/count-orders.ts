import { type OrderStage, STAGE_LABELS } from '@motorcycle-parts/shared/selling/orders/order-labels';
import { sql } from 'kysely';
import { countOf } from '../../platform/database/count.ts';
import type { Database } from '../../platform/database/tables.ts';
import { filteredOrders } from './filter-orders.ts';

const CLOSED = ['shipped', 'collected', 'cancelled'] as const;

/** The tabs that hold years of orders are counted in one pass. The others have an index that leads to their few. */
export async function countOrders(
  db: Database,
  filter: { q?: string; userId?: string },
): Promise<Record<OrderStage, number>> {
  const long: Partial<Record<OrderStage, number>> = await filteredOrders(db, filter)
    .clearSelect()
    .select(sql<number>`count(*)`.as('all'))
    .select(
      CLOSED.map((stage) => sql<number>`count(*) filter (where fulfilment_status = ${stage})`.as(stage)),
    )
    .executeTakeFirstOrThrow();
  const counts = {} as Record<OrderStage, number>;
  for (const stage of Object.keys(STAGE_LABELS) as OrderStage[])
    counts[stage] = long[stage] ?? (await countOf(filteredOrders(db, { ...filter, stage })));
  return counts;
}
