import type { TrackingCorrection } from '@motorcycle-parts/shared/selling/delivery/correction-schemas';
import type { Shop } from '../../platform/shop.ts';
import { moveOrder, recordEvent } from '../orders/order-state.ts';
import { type StoredShipment, shipmentsOf } from './shipments.ts';
import { linkForNewNumber } from './tracking-link.ts';

/** Corrects the order's latest shipment. Sending the same again leaves no history and sends no mail. */
export function correctTracking(
  { db }: Shop,
  id: number,
  { trackingNumber: number, trackingUrl }: TrackingCorrection,
  actorId: number,
): Promise<void> {
  return moveOrder(db, id, 'correctTracking', async (trx, order) => {
    const shipment = (await shipmentsOf(trx, [order])).at(-1) as StoredShipment;
    const before = { number: shipment.tracking_number, url: shipment.tracking_url };
    const url = trackingUrl || (await linkForNewNumber(trx, order, before, number));
    if (number === before.number && url === before.url) return;
    await trx
      .updateTable('shipments')
      .set({ tracking_number: number, tracking_url: url })
      .where('id', '=', shipment.id)
      .execute();
    const data = { shipmentId: shipment.id, before, after: { number, url } };
    await recordEvent(trx, order, { type: 'order.tracking_corrected', actorId, data });
  });
}
