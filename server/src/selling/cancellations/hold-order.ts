import { ORDER_SETTINGS } from '@motorcycle-parts/shared/selling/orders/order-settings';
import { readShopSettings } from '../../platform/settings/settings.ts';
import type { Shop } from '../../platform/shop.ts';
import { changeOrder, moveOrder, newExpiry } from '../orders/order-state.ts';
import { mayBeCharged } from '../payments/submitted-cards.ts';

export function holdOrder({ db }: Shop, id: number, actorId: number | null): Promise<void> {
  return moveOrder(db, id, 'hold', async (trx, order) => {
    await changeOrder(trx, order, { held: 1, expires_at: null }, { type: 'order.held', actorId, data: {} });
  });
}

/** The customer gets the full time to pay again. */
export function releaseOrder({ db }: Shop, id: number, actorId: number | null): Promise<void> {
  return moveOrder(db, id, 'release', async (trx, order) => {
    const changes = { held: 0, ...newExpiry(await readShopSettings(trx, ORDER_SETTINGS), order) } as const;
    const data = { cardMayBeCharged: await mayBeCharged(trx, id) };
    await changeOrder(trx, order, changes, { type: 'order.released', actorId, data });
  });
}
