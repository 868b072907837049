import { formatMinor } from '@motorcycle-parts/shared/platform/money/money';
import type { Shop } from '../../platform/shop.ts';
import { lockOrder } from '../orders/order-state.ts';
import type { Dispute } from '../payments/card-provider.ts';
import { cardsOf } from '../payments/intents.ts';
import type { IntentRow } from '../payments/payment-tables.ts';
import { flagProblem } from '../payments/problems.ts';
import { applyCardRefunds } from './card-refunds.ts';

function words(code: string): string {
  return code.replaceAll('_', ' ');
}

/** Brings the order up to date with the refunds and disputes that the provider has of its payment. Gives the disputes. */
export async function syncPaidIntent(shop: Shop, row: IntentRow): Promise<Dispute[]> {
  const cards = cardsOf(shop);
  const [refunds, disputes] = await Promise.all([
    cards.refundsOf(row.provider_id),
    cards.disputesOf(row.provider_id),
  ]);
  await applyCardRefunds(shop.db, row.order_id, refunds);
  for (const { id, status, reason, amount } of disputes) {
    const message = `The payment of ${formatMinor(amount, row.currency)} is disputed (${words(reason)}). Status in Stripe: ${words(status)}.`;
    await shop.db
      .transaction()
      .execute(async (trx) =>
        flagProblem(trx, await lockOrder(trx, row.order_id), 'dispute', `${id}:${status}`, message),
      );
  }
  return disputes;
}
