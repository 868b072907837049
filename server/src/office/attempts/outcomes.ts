import type { Outcome } from '@motorcycle-parts/shared/platform/attempts/attempt-schemas';
import { BULK_STATES } from '../../catalogue/bulk-changes/progress.ts';
import { countOf } from '../../platform/database/count.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { AttemptKind, AttemptRow } from '../../platform/http/idempotency.ts';

type Judge = (db: Database, id: number) => Promise<Outcome['state']>;

function unlessDeleted(table: 'orders' | 'parts' | 'reviews' | 'suppliers'): Judge {
  return async (db, id) => {
    const row = await db.selectFrom(table).select('deleted_at').where('id', '=', id).executeTakeFirst();
    return row && !row.deleted_at ? 'done' : 'void';
  };
}

function unlessRemoved(
  table:
    | 'purchase_orders'
    | 'receipts'
    | 'sales_quotes'
    | 'order_notes'
    | 'customer_notes'
    | 'diagrams'
    | 'kits',
): Judge {
  return async (db, id) =>
    (await db.selectFrom(table).select('id').where('id', '=', id).executeTakeFirst()) ? 'done' : 'void';
}

const JUDGES: Record<Exclude<AttemptKind, 'mail' | 'part-bulk'>, Judge> = {
  async order(db, id) {
    const order = await db.selectFrom('orders').selectAll().where('id', '=', id).executeTakeFirst();
    return order && !order.deleted_at && order.fulfilment_status !== 'cancelled' ? 'done' : 'void';
  },
  async refund(db, id) {
    const refund = await db.selectFrom('refunds').select('status').where('id', '=', id).executeTakeFirst();
    if (!refund || refund.status === 'failed') return 'void';
    return refund.status === 'requested' ? 'open' : 'done';
  },
  // Once an import has been applied or has ended, sending the same file again should start a new one.
  async import(db, id) {
    const record = await db.selectFrom('imports').select('status').where('id', '=', id).executeTakeFirst();
    return record && ['reading', 'asking', 'ready'].includes(record.status) ? 'done' : 'void';
  },
  async return(db, id) {
    const row = await db.selectFrom('returns').select('status').where('id', '=', id).executeTakeFirst();
    return row && row.status !== 'cancelled' ? 'done' : 'void';
  },
  payment: unlessDeleted('orders'),
  'account-payment': async (db, id) =>
    (await countOf(db.selectFrom('account_payments').where('reverses_id', '=', id))) ? 'void' : 'done',
  'statement-mail': async () => 'done',
  edit: unlessDeleted('orders'),
  note: unlessRemoved('order_notes'),
  'customer-note': unlessRemoved('customer_notes'),
  // A shipment is never undone.
  shipment: async () => 'done',
  stock: unlessDeleted('parts'),
  part: unlessDeleted('parts'),
  diagram: unlessRemoved('diagrams'),
  kit: unlessRemoved('kits'),
  supplier: unlessDeleted('suppliers'),
  purchase: unlessRemoved('purchase_orders'),
  'purchase-mail': unlessRemoved('purchase_orders'),
  receipt: unlessRemoved('receipts'),
  quote: unlessRemoved('sales_quotes'),
  'quote-mail': unlessRemoved('sales_quotes'),
  stocktake: async () => 'done',
  count: async () => 'done',
  review: unlessDeleted('reviews'),
};

export async function outcomeOf(db: Database, attempt: AttemptRow | undefined): Promise<Outcome> {
  if (!attempt) return { state: 'open', id: null };
  const { kind, scope, made_id: id } = attempt;
  if (kind === 'mail') return { state: 'done', id: null };
  if (kind === 'part-bulk') return { state: id === BULK_STATES.finished ? 'done' : 'open', id: null };
  const isOfScope = [
    'refund',
    'shipment',
    'note',
    'customer-note',
    'account-payment',
    'statement-mail',
  ].includes(kind);
  return { state: await JUDGES[kind](db, id), id: String(isOfScope ? scope : id) };
}
