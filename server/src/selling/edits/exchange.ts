import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import type { EditQuote, Exchange } from '@motorcycle-parts/shared/selling/edits/edit-schemas';
import { ERASED_REFUSAL } from '@motorcycle-parts/shared/selling/orders/order-moves';
import { gross } from '@motorcycle-parts/shared/selling/pricing/price-refund';
import type { NewRefund } from '@motorcycle-parts/shared/selling/refunds/refund-schemas';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { rowId } from '../../platform/database/values.ts';
import { conflict } from '../../platform/http/refusal.ts';
import { accountUnits } from '../invoices/account-invoices.ts';
import { requireCredit } from '../orders/account-credit.ts';
import { linesOf } from '../orders/find-orders.ts';
import { changeOrder, requireMove } from '../orders/order-state.ts';
import { lockLines } from '../orders/order-stock.ts';
import type { LineRow, OrderRow } from '../orders/order-tables.ts';
import { settingsForOrder, taxPlaceOfOrder } from '../orders/order-terms.ts';
import { creditRefund } from '../refunds/apply-refund.ts';
import { splitOverPayments } from '../refunds/pay-back.ts';
import { creditableOf, refundItems, unitsOf } from '../refunds/plan-refund.ts';
import { requireNoRefundUnderWay } from '../refunds/refunds.ts';
import { storeRefund } from '../refunds/store-refund.ts';
import { addedLines, additionsOf } from './added-lines.ts';
import { unchangedDelivery } from './delivery-change.ts';
import type { Settlement } from './edit-quote.ts';
import { editQuote } from './edit-quote.ts';
import { someUnits, type Units } from './line-amounts.ts';
import { newLine } from './line-changes.ts';
import type { EditPlan } from './plan-edit.ts';
import { planOf } from './plan-edit.ts';
import { issueCorrections, storeEdit } from './store-edit.ts';

function refundOf({ returned, restock = false, offline, reason }: Exchange): NewRefund {
  return { lines: returned.map((units) => ({ ...units, returned: true })), restock, offline, reason };
}

function returnedUnits(order: OrderRow, { line, units }: { line: LineRow; units: number }): Units {
  return order.on_account
    ? accountUnits(order, line, units, line.refunded)
    : someUnits(line, units, line.refunded);
}

/** The same part, in the same quantity and at the same tax, costs what the returned units did, whatever it does today. */
function likeForLike(order: OrderRow, added: LineRow, returned: { line: LineRow; units: number }[]): LineRow {
  const same = returned.filter(({ line }) => line.part_id === added.part_id);
  const [first] = same;
  if (!first || same.length > 1 || first.units !== added.quantity || first.line.tax_rate !== added.tax_rate)
    return added;
  const { shelf_price, price, covered } = first.line;
  return { ...added, shelf_price, price, covered, ...returnedUnits(order, first) };
}

/** An exchange adds the replacement to the order, and sets the credit for the returned units against its price. */
async function planExchange(
  db: Database,
  order: OrderRow,
  exchange: Exchange,
): Promise<EditPlan & Settlement> {
  requireMove(order, 'refund');
  if (order.erased) throw conflict('wrong_state', ERASED_REFUSAL);
  await requireNoRefundUnderWay(db, order.id);
  const settings = await settingsForOrder(db, order);
  const lines = await linesOf(db, order.id);
  const items = refundItems(order, lines, refundOf(exchange));
  const returned = lines
    .map((line) => ({ line, units: unitsOf(items, line) }))
    .filter(({ units }) => units > 0);
  const kept = lines.map((line) => ({ ...line, refunded: line.refunded + unitsOf(items, line) }));
  const place = taxPlaceOfOrder(settings, order);
  const added = await addedLines(db, order, kept, await additionsOf(db, exchange.add), { settings, place });
  const changes = [
    ...lines.map((line) => ({ was: line, line, stays: line, claims: 0 })),
    ...added.map((line) => newLine(likeForLike(order, line, returned))),
  ];
  const plan = planOf(order, changes, await unchangedDelivery(db, order));

  const { grand_total: total, balance } = plan.columns;
  const price = sum(returned, (each) => gross(returnedUnits(order, each)));
  const credit = Math.min(
    price,
    order.on_account ? creditableOf(order, lines) : total - order.credited_total,
  );
  const difference = total - order.grand_total - credit;
  if (order.on_account && difference > 0) await requireCredit(db, order, difference);
  const refunded = Math.max(credit - Math.max(balance, 0), 0);
  return {
    ...plan,
    words: [...returned.map(({ line, units }) => `Returned ${units} × ${line.name}`), ...plan.words],
    difference,
    due: Math.max(balance - credit, 0),
    refunded,
    payouts: await splitOverPayments(db, order.id, refunded, exchange.offline),
  };
}

export async function quoteExchange(db: Database, order: OrderRow, exchange: Exchange): Promise<EditQuote> {
  const plan = await planExchange(db, order, exchange);
  return editQuote(order, plan, plan);
}

/** Makes an exchange inside `settleOrder`. Gives the id of the refund that credits the returned units. */
export async function exchangeLocked(
  trx: Transaction,
  order: OrderRow,
  exchange: Exchange,
  actorId: number,
): Promise<number> {
  const { reason = '' } = exchange;
  await lockLines(
    trx,
    order.id,
    exchange.add.map(({ partId }) => rowId(partId)),
  );
  const plan = await planExchange(trx, order, exchange);
  const { difference, due } = plan;
  if (exchange.difference !== undefined && exchange.difference !== toMajor(difference, order.currency))
    throw conflict(
      'wrong_amount',
      'The price of this exchange has changed since it was shown. Look at it again.',
    );

  const changes = await storeEdit(trx, order.id, plan, actorId);
  const documents = await issueCorrections(trx, order, { ...plan, changes }, { due, reason });
  const reopened: OrderRow = { ...order, ...plan.columns, fulfilment_status: 'open' };
  const { row, money } = await storeRefund(
    trx,
    reopened,
    refundOf({ ...exchange, reason: reason || 'Exchange' }),
    actorId,
  );
  const credit = await creditRefund(trx, reopened, row, money);
  if (credit.data.creditNote) documents.push(credit.data.creditNote);
  await changeOrder(
    trx,
    order,
    { ...plan.columns, ...credit.changes },
    {
      type: 'order.exchanged',
      actorId,
      data: { changes: plan.words, difference, refunded: money, reason, documents, moved: '' },
    },
  );
  return row.id;
}
