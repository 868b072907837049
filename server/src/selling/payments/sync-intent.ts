import { formatMinor } from '@motorcycle-parts/shared/platform/money/money';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { canMove } from '@motorcycle-parts/shared/selling/orders/order-moves';
import { Refusal } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import { readOrder } from '../orders/find-orders.ts';
import { lockOrder, recordEvent, stateOf } from '../orders/order-state.ts';
import { applyCardRefunds } from '../refunds/card-refunds.ts';
import { applyIntent } from './apply-intent.ts';
import type { CardProvider, Dispute } from './card-provider.ts';
import { cardsOf, UNFINISHED } from './intents.ts';
import type { IntentRow } from './payment-tables.ts';
import { flagProblem } from './problems.ts';

async function syncUnfinished(shop: Shop, row: IntentRow): Promise<IntentRow> {
  const cards = cardsOf(shop);
  const wanted = row.status === 'open' && canMove(stateOf(await readOrder(shop.db, row.order_id)), 'pay');
  await applyIntent(
    shop.db,
    row,
    await (wanted ? cards.findIntent(row.provider_id) : cards.cancelIntent(row.provider_id)),
  );
  return shop.db.selectFrom('card_intents').selectAll().where('id', '=', row.id).executeTakeFirstOrThrow();
}

/** False if the provider refused, or a refund failed. The owner then has to settle it. */
async function sendBack(cards: CardProvider, row: IntentRow): Promise<boolean> {
  const earlier = await cards.refundsOf(row.provider_id);
  const left = row.amount - sum(earlier, ({ status, amount }) => (status === 'failed' ? 0 : amount));
  if (left <= 0) return true;
  if (earlier.some(({ status }) => status === 'failed')) return false;
  return cards.refund(row.provider_id, `return-${row.provider_id}-${left}`, left, row.currency).then(
    ({ status }) => status !== 'failed',
    (error: unknown) => {
      if (error instanceof Refusal && error.status === 409) return false;
      throw error;
    },
  );
}

async function returnStrayMoney(shop: Shop, row: IntentRow): Promise<void> {
  const sent = await sendBack(cardsOf(shop), row);
  const note = `${formatMinor(row.amount, row.currency)} (${row.provider_id})`;
  await shop.db.transaction().execute(async (trx) => {
    const order = await lockOrder(trx, row.order_id);
    if (!sent)
      return flagProblem(
        trx,
        order,
        'refund_failed',
        row.provider_id,
        `Sending back ${note} failed. Settle it in Stripe.`,
      );
    const told = await trx
      .selectFrom('order_events')
      .select('id')
      .where('order_id', '=', order.id)
      .where('note', '=', note)
      .executeTakeFirst();
    if (!told) await recordEvent(trx, order, { type: 'payment_returned', actorId: null, note });
  });
}

function words(code: string): string {
  return code.replaceAll('_', ' ');
}

/** Gives the disputes, after putting each new state of one on the order. */
export async function syncPaid(shop: Shop, row: IntentRow): Promise<Dispute[]> {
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

/** Asks the provider about an intent and acts on the answer. Webhook, browser and timer all come here. */
export async function syncIntent(shop: Shop, known: IntentRow): Promise<void> {
  const row = UNFINISHED.includes(known.status) ? await syncUnfinished(shop, known) : known;
  if (row.status === 'paid') await syncPaid(shop, row);
  if (row.status === 'stray') await returnStrayMoney(shop, row);
}
