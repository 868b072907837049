import { withCatalogue } from '../../catalogue/parts/locks.ts';
import { logChange } from '../../people/changes/log-change.ts';
import { conflict } from '../../platform/http/refusal.ts';
import { hasMilestone, reachMilestone } from '../../platform/settings/milestones.ts';
import type { Shop } from '../../platform/shop.ts';
import { lockOrders } from '../../selling/orders/order-locks.ts';
import { removeSampleQuotes } from '../../selling/quotes/practice-quotes.ts';
import { removeSamples } from '../samples/samples.ts';
import { prepareRemoval, removePracticeOrders } from './practice-orders.ts';
import { removePracticePurchases } from './practice-purchases.ts';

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
  await withCatalogue(db, async (trx) => {
    if (!(await reachMilestone(trx, 'trading'))) throw alreadyTrading();
    await removePracticePurchases(trx);
    // Ordering a quote locks its customer first, so the same goes here.
    if (practiceOrders !== undefined) await lockOrders(trx, 'all');
    await removeSampleQuotes(trx);
    if (practiceOrders !== undefined) await removePracticeOrders(trx, practiceOrders, actorId);
    await removeSamples(trx);
    const summary = `Started${practiceOrders ? `. Practice orders removed: ${practiceOrders}` : ''}`;
    await logChange(trx, actorId, { kind: 'settings', subject: 'Trading', summary });
  });
}
