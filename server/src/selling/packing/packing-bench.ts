import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { NextToPack, Scan } from '@motorcycle-parts/shared/selling/packing/packing-schemas';
import { partsWithCode } from '../../catalogue/parts/scanned-part.ts';
import { inChunks } from '../../platform/database/in-chunks.ts';
import type { Database } from '../../platform/database/tables.ts';
import { liveOrders } from '../orders/find-orders.ts';
import { orderIdOfNumber, orderNumber } from '../orders/order-number.ts';
import { nextParcels } from '../shipments/next-parcel.ts';
import { packableViews } from './packable-view.ts';
import type { RoundRow } from './round-tables.ts';
import { ordersOfRound, unplannedOrders } from './rounds.ts';

/** The oldest order to pack after the one that is named, or else the oldest of all. Without a round, any ready one. */
export async function nextToPack(
  db: Database,
  round: RoundRow | undefined,
  after: number,
): Promise<NextToPack> {
  const candidates = round ? ordersOfRound(db, round.id) : unplannedOrders(db).orderBy('orders.id');
  const orders = await candidates.limit(LIMITS.bulkOrders).execute();
  const ready: typeof orders = [];
  for await (const chunk of inChunks(orders)) {
    const parcels = await nextParcels(db, chunk);
    ready.push(...chunk.filter((_, index) => !parcels[index]?.problem));
  }
  const next = ready.find(({ id }) => id > after) ?? ready[0];
  const [order = null] = next ? await packableViews(db, [next]) : [];
  return { order, left: ready.length };
}

/** All that a code could stand for, so that a slip or a stray part is never taken for a tracking number. */
export async function lookUpScan(db: Database, code: string): Promise<Scan> {
  const orders = await liveOrders(db)
    .where('id', '=', orderIdOfNumber(code) ?? 0)
    .execute();
  const [part] = await partsWithCode(db, code);
  const shipment = await db
    .selectFrom('shipments')
    .select('order_id')
    .where('tracking_number', '=', code)
    .executeTakeFirst();
  return {
    order: orders.length > 0 ? ((await packableViews(db, orders))[0] ?? null) : null,
    part: part?.name ?? null,
    tracks: shipment ? orderNumber(shipment.order_id) : null,
  };
}
