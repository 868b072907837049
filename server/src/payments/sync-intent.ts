import { formatMinor } from '@motorcycle-parts/shared/money/money';
import { canMove } from '@motorcycle-parts/shared/orders/order-moves';
import { readOrder } from '../orders/find-orders.ts';
import { lockOrder, recordEvent, stateOf } from '../orders/order-state.ts';
import { applyCardRefunds } from '../refunds/card-refunds.ts';
import type { Shop } from '../shop.ts';
import { applyIntent } from './apply-intent.ts';
import type { Dispute } from './card-provider.ts';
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

async function returnStrayMoney(shop: Shop, row: IntentRow): Promise<void> {
  const cards = cardsOf(shop);
  const [earlier] = await cards.refundsOf(row.provider_id);
  const refund =
    earlier ?? (await cards.refund(row.provider_id, `return-${row.provider_id}`, row.amount, row.currency));
  const money = formatMinor(refund.amount, row.currency);
  await shop.db.transaction().execute(async (trx) => {
    const order = await lockOrder(trx, row.order_id);
    if (refund.status === 'failed') {
      return flagProblem(
        trx,
        order,
        'refund_failed',
        refund.id,
        `Sending back ${money} (${row.provider_id}) failed. Settle it in Stripe.`,
      );
    }
    const note = `${money} (${row.provider_id})`;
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
