import { conflict } from '../http/refusal.ts';
import { removeSamples } from '../samples/samples.ts';
import type { Shop } from '../shop.ts';
import { lockCatalogue } from './catalogue-lock.ts';
import { hasMilestone, reachMilestone } from './milestones.ts';
import { prepareRemoval, removePracticeOrders } from './practice-orders.ts';

const alreadyTrading = (): Error => conflict('already_trading', 'The shop has already started trading.');

/** Happens once: removes the samples and, if their number is confirmed, every order so far. Locks the currency. */
export async function startTrading(
  shop: Shop,
  practiceOrders: number | undefined,
  actorId: number,
): Promise<void> {
  const { db } = shop;
  if (await hasMilestone(db, 'trading')) throw alreadyTrading();
  if (practiceOrders !== undefined) await prepareRemoval(shop, practiceOrders);
  await db.transaction().execute(async (trx) => {
    await lockCatalogue(trx);
    if (!(await reachMilestone(trx, 'trading'))) throw alreadyTrading();
    if (practiceOrders !== undefined) await removePracticeOrders(trx, practiceOrders, actorId);
    await removeSamples(trx);
  });
}
