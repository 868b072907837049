import { randomUUID } from 'node:crypto';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import type { Tender } from '@motorcycle-parts/shared/selling/payments/tenders';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { fromNow, MINUTE } from '../../platform/database/values.ts';
import { conflict } from '../../platform/http/refusal.ts';
import { paidIntents } from '../payments/intents.ts';
import type { IntentRow } from '../payments/payment-tables.ts';
import { lastTender } from '../payments/payments.ts';
import type { RefundItems, RefundRow } from './refund-tables.ts';
import { insertRefund, refundsOf } from './refunds.ts';

/** Money that goes back to one card payment or, without one, that the shop pays back itself. */
export interface Payout {
  card?: IntentRow;
  amount: number;
}

/**
 * Money goes back to the cards first, and to none more than it has left. The latest payment that can take it all does,
 * so that the customer sees one refund. One that is disputed comes last.
 */
export async function splitOverPayments(
  db: Database,
  orderId: number,
  amount: number,
  offline?: boolean,
): Promise<Payout[]> {
  if (offline || amount === 0) return [{ amount }];
  const sent = (await refundsOf(db, orderId)).filter(({ status }) => status !== 'failed');
  const cards = (await paidIntents(db, orderId))
    .map((card) => ({
      card,
      room: card.amount - sum(sent, (row) => (row.intent_id === card.id ? row.amount : 0)),
    }))
    .sort((a, b) => a.card.disputed - b.card.disputed || Number(b.room >= amount) - Number(a.room >= amount));
  const payouts: Payout[] = [];
  const left = (): number => amount - sum(payouts, (each) => each.amount);
  for (const { card, room } of cards) if (room > 0) payouts.push({ card, amount: Math.min(room, left()) });
  return [...payouts, { amount: left() }].filter((each) => each.amount > 0);
}

export function toCards(payouts: Payout[]): number {
  return sum(payouts, ({ card, amount }) => (card ? amount : 0));
}

type Details = Pick<RefundRow, 'order_id' | 'restock' | 'reason' | 'actor_id'> & {
  items?: RefundItems;
  toAccount?: boolean;
  /** By default, money goes back in the way that it came. */
  tender?: Tender;
};

/**
 * Stores a refund for each payout, and gives the first, which carries the items. Those to a card are sent by
 * `sendPending` once the transaction has committed.
 */
export async function storePayouts(
  trx: Transaction,
  payouts: Payout[],
  { items, toAccount, tender: asked, ...details }: Details,
  cardStatus: 'requested' | 'pending' = 'pending',
): Promise<RefundRow> {
  const rows: RefundRow[] = [];
  for (const { card, amount } of payouts) {
    if (card?.disputed) throw conflict('disputed', 'This payment is disputed, so Stripe cannot refund it.');
    const own: RefundItems = items && !rows.length ? items : { lines: [], delivery: false, amount };
    const way = card
      ? ({ method: 'card', status: cardStatus, intent_id: card.id, provider_key: randomUUID() } as const)
      : ({ method: toAccount ? 'account' : 'offline', status: 'succeeded' } as const);
    const tender = way.method === 'offline' ? (asked ?? (await lastTender(trx, details.order_id))) : null;
    rows.push(await insertRefund(trx, { ...details, ...way, tender, amount, items: JSON.stringify(own) }));
    // If the answer is lost, the periodic check finds out what became of it.
    if (card)
      await trx
        .updateTable('card_intents')
        .set({ next_check_at: fromNow(MINUTE) })
        .where('id', '=', card.id)
        .execute();
  }
  return rows[0] as RefundRow;
}
