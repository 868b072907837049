import { ORDER_SETTINGS } from '@motorcycle-parts/shared/selling/orders/order-settings';
import { readShopSettings } from '../../platform/settings/settings.ts';
import type { Shop } from '../../platform/shop.ts';
import { mayBeCharged } from '../payments/submitted-cards.ts';
import { changeOrder, moveOrder, newExpiry } from './order-state.ts';

export function holdOrder({ db }: Shop, id: number, actorId: number): Promise<void> {
  return moveOrder(db, id, 'hold', async (trx, order) => {
    await changeOrder(trx, order, { held: 1, expires_at: null }, { type: 'held', actorId });
  });
}

/** The customer gets the full time to pay again. */
export function releaseOrder({ db }: Shop, id: number, actorId: number): Promise<void> {
  return moveOrder(db, id, 'release', async (trx, order) => {
    const changes = { held: 0, ...newExpiry(await readShopSettings(trx, ORDER_SETTINGS)) } as const;
    // The letter asks her to pay. If her card turns out not to be charged, the reminder gives her the date.
    const letter = (await mayBeCharged(trx, id)) ? null : undefined;
    await changeOrder(trx, order, changes, { type: 'released', actorId, letter });
  });
}
