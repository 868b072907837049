import { sum } from '@motorcycle-parts/shared/platform/money/share';
import type { TrackingCorrection } from '@motorcycle-parts/shared/selling/delivery/correction-schemas';
import { moveRefusal } from '@motorcycle-parts/shared/selling/orders/order-moves';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { rowId } from '../../platform/database/values.ts';
import { conflict, notFound } from '../../platform/http/refusal.ts';
import { linesOf } from '../orders/find-orders.ts';
import { moveOrder, recordEvent, stateOf } from '../orders/order-state.ts';
import { type OrderRow, unsentOf } from '../orders/order-tables.ts';
import { type StoredShipment, shipmentsOf } from './shipments.ts';
import { linkForNewNumber } from './tracking-link.ts';

/** Gives a shipment of a locked order another number or link. The same again leaves no history and sends no mail. */
export async function setTracking(
  trx: Transaction,
  order: OrderRow,
  shipment: StoredShipment,
  { trackingNumber: number, trackingUrl }: TrackingCorrection,
  actorId: number,
): Promise<void> {
  const before = { number: shipment.tracking_number, url: shipment.tracking_url };
  const url = trackingUrl || (await linkForNewNumber(trx, order, before, number));
  if (number === before.number && url === before.url) return;
  await trx
    .updateTable('shipments')
    .set({ tracking_number: number, tracking_url: url })
    .where('id', '=', shipment.id)
    .execute();

  const lines = await linesOf(trx, order.id);
  const goods = shipment.lines.map(({ line_id, quantity }) => ({
    name: lines.find(({ id }) => id === line_id)?.name ?? '',
    quantity,
  }));
  const isWhole =
    sum(goods, ({ quantity }) => quantity) === sum(lines, (line) => line.shipped + unsentOf(line));
  const data = {
    shipmentId: shipment.id,
    before,
    after: { number, url },
    goods: isWhole ? undefined : goods,
  };
  await recordEvent(trx, order, { type: 'order.tracking_corrected', actorId, data });
}

/** Corrects one of the order's parcels: without a `shipmentId`, the latest. */
export function correctTracking(
  db: Database,
  id: number,
  shipmentId: string | undefined,
  correction: TrackingCorrection,
  actorId: number,
): Promise<void> {
  return moveOrder(db, id, 'correctTracking', async (trx, order) => {
    const parcels = (await shipmentsOf(trx, [order])).filter(({ kind }) => kind === 'shipped');
    const parcel = shipmentId ? parcels.find((each) => each.id === rowId(shipmentId)) : parcels.at(-1);
    if (!parcel)
      throw shipmentId
        ? notFound('parcel')
        : conflict('wrong_state', moveRefusal('correctTracking', stateOf(order)));
    await setTracking(trx, order, parcel, correction, actorId);
  });
}
