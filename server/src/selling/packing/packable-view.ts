import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { Packable, PackedLine } from '@motorcycle-parts/shared/selling/orders/parcel-schemas';
import { isAmong } from '../../platform/database/bulk.ts';
import { inChunks } from '../../platform/database/in-chunks.ts';
import type { Database } from '../../platform/database/tables.ts';
import { orderViews } from '../order-views/order-view.ts';
import type { OrderRow } from '../orders/order-tables.ts';
import { nextParcels } from '../shipments/next-parcel.ts';
import type { LineUnits } from '../shipments/planned-parcels.ts';

async function viewsOf(db: Database, orders: OrderRow[]): Promise<Packable[]> {
  const views = await orderViews(db, orders);
  const parcels = await nextParcels(db, orders);
  const rows = await db
    .selectFrom('order_lines')
    .leftJoin('parts', 'parts.id', 'order_lines.part_id')
    .select(['order_lines.id', 'parts.sku', 'parts.barcode', 'parts.bin'])
    .where(
      isAmong(
        db,
        'order_lines.order_id',
        orders.map(({ id }) => id),
      ),
    )
    .execute();
  const parts = new Map(
    rows.map(({ id, sku, barcode, bin }) => [id, { sku: sku ?? '', barcode: barcode ?? '', bin: bin ?? '' }]),
  );

  // A planned line is missing if an edit has removed it, and the parcel's problem says so.
  function lineView({ lineId, quantity }: LineUnits): PackedLine[] {
    const part = parts.get(lineId);
    return part ? [{ lineId: String(lineId), quantity, ...part }] : [];
  }

  return parcels.map((parcel, index) => ({
    ...(views[index] as Order),
    parcel: { ...parcel, lines: parcel.lines.flatMap(lineView) },
  }));
}

/** Only for the team, because it has the parts' bins. */
export async function packableViews(db: Database, orders: OrderRow[]): Promise<Packable[]> {
  const views: Packable[] = [];
  for await (const chunk of inChunks(orders)) views.push(...(await viewsOf(db, chunk)));
  return views;
}
