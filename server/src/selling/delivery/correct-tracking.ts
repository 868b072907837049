import type { TrackingCorrection } from '@motorcycle-parts/shared/selling/delivery/correction-schemas';
import type { Shop } from '../../platform/shop.ts';
import { changeOrder, moveOrder } from '../orders/order-state.ts';
import { changeNote } from './change-note.ts';
import { followingLink } from './tracking-link.ts';

export function correctTracking(
  { db }: Shop,
  id: number,
  correction: TrackingCorrection,
  actorId: number,
): Promise<void> {
  return moveOrder(db, id, 'correctTracking', async (trx, order) => {
    const number = correction.trackingNumber;
    const link = correction.trackingUrl || (await followingLink(trx, order, number));
    const isSameNumber = number === order.tracking_number;
    if (isSameNumber && link === order.tracking_url) return;
    const note = isSameNumber
      ? changeNote(order.tracking_url, link)
      : changeNote(order.tracking_number, number);
    await changeOrder(
      trx,
      order,
      { tracking_number: number, tracking_url: link },
      { type: 'tracking_corrected', actorId, note },
    );
  });
}
