import { DELIVERY_SETTINGS } from '@motorcycle-parts/shared/selling/delivery/delivery-settings';
import type { Database } from '../../platform/database/tables.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import type { Tracking } from '../orders/order-events.ts';
import type { OrderRow } from '../orders/order-tables.ts';

/** The page for that number at the carrier of the order's delivery method. Empty if it has none. */
export async function usualTrackingLink(db: Database, order: OrderRow, number: string): Promise<string> {
  const method = (await readShopSettings(db, DELIVERY_SETTINGS)).deliveryMethods.find(
    ({ id }) => id === order.delivery_method,
  );
  return number && method ? method.trackingUrl.replaceAll('{number}', encodeURIComponent(number)) : '';
}

/**
 * The link to use when only the tracking number is corrected. A link that was typed in may be another carrier's, so it
 * is kept with the number replaced. One without the old number may show another parcel, so the usual link replaces it.
 */
export async function linkForNewNumber(
  db: Database,
  order: OrderRow,
  before: Tracking,
  number: string,
): Promise<string> {
  const { number: old, url: link } = before;
  if (number === old) return link;
  const isTyped = link !== (await usualTrackingLink(db, order, old));
  const pieces = link.split(/([/?&=#])/);
  const at = pieces.lastIndexOf(encodeURIComponent(old));
  return isTyped && old && number && at >= 0
    ? pieces.with(at, encodeURIComponent(number)).join('')
    : usualTrackingLink(db, order, number);
}
