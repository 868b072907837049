import { isDeepStrictEqual } from 'node:util';
import { taxPlaceOf } from '@motorcycle-parts/shared/catalogue/tax/reverse-charge';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { COLLECTION } from '@motorcycle-parts/shared/selling/delivery/collection';
import type { Edit } from '@motorcycle-parts/shared/selling/edits/edit-schemas';
import { byRate } from '@motorcycle-parts/shared/selling/pricing/by-rate';
import { gross, less } from '@motorcycle-parts/shared/selling/pricing/price-refund';
import type { Database } from '../../platform/database/tables.ts';
import { rowId } from '../../platform/database/values.ts';
import { conflict, invalid, notFound } from '../../platform/http/refusal.ts';
import { invoicesOf, taxesOfKind } from '../invoices/invoices.ts';
import { requireCredit } from '../orders/account-credit.ts';
import { linesOf } from '../orders/find-orders.ts';
import { historyOf } from '../orders/order-history.ts';
import { orderSearchText } from '../orders/order-search-text.ts';
import { requireMove } from '../orders/order-state.ts';
import type { LineRow, OrderRow } from '../orders/order-tables.ts';
import { unsentOf } from '../orders/order-tables.ts';
import {
  requireFewLines,
  requireTotalWithinLimit,
  settingsForOrder,
  taxPlaceOfOrder,
} from '../orders/order-terms.ts';
import { requireNoRefundUnderWay } from '../refunds/refunds.ts';
import { addedLines, additionsOf } from './added-lines.ts';
import type { DeliveryChange } from './delivery-change.ts';
import { changeDelivery, choiceOf, isTaxedApart } from './edit-delivery.ts';
import { editWords } from './edit-words.ts';
import type { LineChange } from './line-changes.ts';
import { correctedRows, keepUnsent, keepUnsentOnAccount, taxedAt, withAdded } from './line-changes.ts';

export interface EditPlan {
  changes: LineChange[];
  delivery: DeliveryChange;
  /** The order's columns afterwards, before any money has moved. */
  columns: Partial<OrderRow> & Pick<OrderRow, 'grand_total' | 'balance'>;
  words: string[];
}

function requireWithinLimits(lines: LineRow[], total: number, currency: string): void {
  requireFewLines(lines);
  if (lines.some(({ quantity }) => quantity > LIMITS.quantity))
    throw invalid(`A line may have at most ${formatCount(LIMITS.quantity)} units.`);
  requireTotalWithinLimit(total, currency);
}

/** Adds up the changed lines and delivery. */
export function planOf(order: OrderRow, changes: LineChange[], delivery: DeliveryChange): EditPlan {
  const lines = changes.map(({ line }) => line).filter(({ quantity }) => quantity > 0);
  const amounts = [...lines, ...delivery.charges];
  const [total, goods] = [sum(amounts, gross), sum(lines, ({ price, quantity }) => price * quantity)];
  requireWithinLimits(lines, Math.max(total, goods), order.currency);
  const columns = {
    ...delivery.columns,
    goods_total: goods,
    discount_total: sum(lines, ({ discount }) => discount),
    tax_total: sum(amounts, ({ tax }) => tax),
    grand_total: total,
    balance:
      order.on_account || order.payment_status === 'unpaid' ? 0 : order.balance + total - order.grand_total,
    search_text: orderSearchText({ ...order, name: order.cust_name }, lines),
  };
  return { changes, delivery, columns, words: editWords(order, { ...order, ...columns }, changes) };
}

/** A refund of money alone may have credited what the edit would credit a second time. */
export async function hasCreditLeft(
  db: Database,
  order: OrderRow,
  { changes, delivery }: EditPlan,
): Promise<boolean> {
  if (order.credited_total === 0) return true;
  const documents = await invoicesOf(db, order.id);
  const goods = correctedRows(order, changes);
  const invoiced = [...taxesOfKind(documents, 'invoice'), ...goods.invoiced, ...delivery.invoiced];
  const credited = [...taxesOfKind(documents, 'credit_note'), ...goods.credited, ...delivery.credited];
  return byRate(invoiced).every((rate) => Math.min(less(rate, credited).net, less(rate, credited).tax) >= 0);
}

/** The units that each line is to have left to send. */
function wantedUnits(lines: LineRow[], edit: Edit): { line: LineRow; wanted: number }[] {
  const asked = new Map(edit.lines.map(({ lineId, quantity }) => [rowId(lineId), quantity]));
  if (asked.size < edit.lines.length) throw invalid('lines must name each line only once.');
  if ([...asked.keys()].some((id) => !lines.some((line) => line.id === id)))
    throw notFound('line on this order');
  return lines.map((line) => {
    const wanted = asked.get(line.id) ?? unsentOf(line);
    if (line.part_id === null && wanted > unsentOf(line))
      throw conflict('not_for_sale', `${line.name} is not a part, so more of it needs an order of its own.`);
    return { line, wanted };
  });
}

/** A delivery that is already the order's is no change. */
function withoutSameDelivery(order: OrderRow, edit: Edit): Edit {
  const method = edit.delivery?.method;
  if (!method) return edit;
  const delivery = { method, address: method === COLLECTION.id ? undefined : edit.delivery?.address };
  return { ...edit, delivery: isDeepStrictEqual(delivery, choiceOf(order)) ? undefined : delivery };
}

/** Works out all that an edit does, and writes nothing. */
export async function planEdit(db: Database, order: OrderRow, request: Edit): Promise<EditPlan> {
  requireMove(order, 'edit');
  if ((await historyOf(db, order)).length !== request.version)
    throw conflict('order_changed', 'The order has changed since it was shown. Look at it again.');
  await requireNoRefundUnderWay(db, order.id);
  const edit = withoutSameDelivery(order, request);
  const settings = await settingsForOrder(db, order);
  const taxIncluded = settings.pricesIncludeTax;
  const lines = await linesOf(db, order.id);
  const units = wantedUnits(lines, edit);

  const was = taxPlaceOfOrder(settings, order);
  const place = edit.delivery ? taxPlaceOf(settings, order.checked_vat_number, edit.delivery.address) : was;
  const isMoved = isTaxedApart(settings, lines, was, place);
  let changes = units.flatMap(({ line, wanted }) =>
    order.on_account
      ? keepUnsentOnAccount(order, line, wanted, isMoved)
      : keepUnsent(line, wanted, taxIncluded),
  );
  if (isMoved) changes = changes.flatMap((change) => taxedAt(place, change, settings));

  const more = units
    .map(({ line, wanted }) => ({ partId: String(line.part_id), quantity: wanted - unsentOf(line) }))
    .filter(({ quantity }) => quantity > 0);
  const additions = await additionsOf(db, [...more, ...edit.add]);
  const kept = changes.map(({ line }) => line);
  for (const added of await addedLines(db, order, kept, additions, { settings, place }))
    changes = withAdded(order, changes, added);
  if (!changes.some(({ line }) => unsentOf(line) > 0)) {
    const instead = order.payment_status === 'unpaid' ? 'Cancel the order' : 'Refund the parts';
    throw conflict('nothing_left', `That would leave nothing to send. ${instead} instead.`);
  }

  const plan = planOf(order, changes, await changeDelivery(db, order, changes, edit, { settings, isMoved }));
  if (!(await hasCreditLeft(db, order, plan)))
    throw conflict(
      'refunded_already',
      'An earlier refund has given back part of what this change would credit. Refund the parts instead.',
    );
  const dearer = plan.columns.grand_total - order.grand_total;
  if (order.on_account && dearer > 0) await requireCredit(db, order, dearer);
  return plan;
}
