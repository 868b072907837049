import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import type { Refund } from '@motorcycle-parts/shared/selling/refunds/refund-schemas';
import type { Insertable, Updateable } from 'kysely';
import { preparedByIds } from '../../platform/database/prepared.ts';
import type { Database, Tables, Transaction } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';
import { conflict } from '../../platform/http/refusal.ts';
import type { RefundItems, RefundRow } from './refund-tables.ts';

const selectRefunds = preparedByIds('order_id', (db, hasId) =>
  db.selectFrom('refunds').selectAll().where(hasId).orderBy('id'),
);

export function refundsOf(db: Database, orderId: number): Promise<RefundRow[]> {
  return selectRefunds(db, [orderId]);
}

export async function refundWithId(
  db: Database,
  orderId: number,
  id: number | undefined,
): Promise<RefundRow | undefined> {
  return (await refundsOf(db, orderId)).find((row) => row.id === id);
}

export function insertRefund(
  trx: Transaction,
  refund: Omit<Insertable<Tables['refunds']>, 'created_at'>,
): Promise<RefundRow> {
  return trx
    .insertInto('refunds')
    .values({ ...refund, created_at: now() })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function updateRefund(
  trx: Transaction,
  row: RefundRow,
  changes: Updateable<Tables['refunds']>,
): Promise<void> {
  await trx.updateTable('refunds').set(changes).where('id', '=', row.id).execute();
}

/** Whether the provider has yet to say that it has this card refund. */
export function isUnconfirmed({ intent_id, provider_id, status }: RefundRow): boolean {
  return intent_id !== null && provider_id === null && status !== 'failed';
}

/** Until the provider answers, nobody knows which goods and how much money the order still has. */
export async function requireNoRefundUnderWay(db: Database, orderId: number): Promise<void> {
  if ((await refundsOf(db, orderId)).some(({ status }) => status === 'requested')) {
    throw conflict(
      'refund_under_way',
      'A refund of this order is waiting for an answer from Stripe. Please try again shortly.',
    );
  }
}

export function refundView(row: RefundRow, currency: string): Refund {
  const items: RefundItems = JSON.parse(row.items);
  return {
    _id: String(row.id),
    amount: toMajor(row.amount, currency),
    method: row.method,
    tender: row.tender ?? undefined,
    setOff: toMajor(row.set_off, currency),
    status: isUnconfirmed(row) ? 'requested' : row.status,
    restock: Boolean(row.restock),
    reason: row.reason,
    lines: items.lines.map(({ lineId, quantity }) => ({ lineId: String(lineId), quantity })),
    at: row.created_at,
  };
}
