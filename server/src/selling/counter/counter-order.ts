import type { CounterOrder } from '@motorcycle-parts/shared/selling/counter/counter-schemas';
import { COLLECTION } from '@motorcycle-parts/shared/selling/delivery/collection';
import { sellableOf } from '../../catalogue/parts/part-view.ts';
import type { UserRow } from '../../people/users/user-tables.ts';
import { lockUser, requirePerson } from '../../people/users/users.ts';
import { withSharedCommit } from '../../platform/database/shared-commit.ts';
import type { Transaction } from '../../platform/database/tables.ts';
import { rowId } from '../../platform/database/values.ts';
import { type Attempt, makeOnce } from '../../platform/http/idempotency.ts';
import { invalid } from '../../platform/http/refusal.ts';
import { holdCurrency } from '../../platform/money/currency.ts';
import type { Shop } from '../../platform/shop.ts';
import { createOrder } from '../checkout/create-order.ts';
import { readOrder } from '../orders/find-orders.ts';
import { markPaid } from '../payments/mark-paid.ts';
import { handOver } from '../shipments/hand-over.ts';
import { sealerFor, withSealedPrices } from './price-seals.ts';

const WALK_IN = 'Walk-in customer';

type SettledOrder = CounterOrder & Required<Pick<CounterOrder, 'delivery' | 'payment'>>;

/** Fills in how it is delivered and paid, and refuses what does not go together. One that is said to cost nothing is paid. */
function withTerms(request: CounterOrder): SettledOrder {
  const { delivery = { method: COLLECTION.id }, tender, tendered } = request;
  const collects = delivery.method === COLLECTION.id;
  const { payment: asked = collects ? 'on_collection' : 'in_advance' } = request;
  const payment = request.grandTotal === 0 ? 'paid' : asked;
  if (payment === 'on_collection' && !collects)
    throw invalid('An order that is delivered cannot be paid on collection.');
  if (!request.custName && !request.userId && payment !== 'paid') throw invalid('custName is required.');
  if (tender && payment !== 'paid') throw invalid('tender is only for an order that is paid now.');
  if (tendered !== undefined && tender !== 'cash') throw invalid('tendered is only for cash.');
  if (request.handOver && !(collects && (payment === 'paid' || payment === 'account')))
    throw invalid('handOver is only for an order that is collected, and paid now or on account.');
  return { ...request, delivery, payment };
}

async function sell(trx: Transaction, sellerId: number, request: SettledOrder): Promise<number> {
  const { payment, tender, tendered } = request;
  const account = request.userId ? await requirePerson(trx, request.userId) : null;
  const customer = {
    id: account?.id ?? null,
    name: request.custName || account?.name || WALK_IN,
    email: request.email ?? account?.email ?? '',
    phone: request.phone,
  };
  const sealOf = await sealerFor(trx, customer.id, await holdCurrency(trx));
  const id = await createOrder(trx, {
    ...request,
    lines: withSealedPrices(request.lines, sealOf),
    placedBy: sellerId,
    customer,
    rangeOf: (part, terms) => sellableOf({ ...part, minqty: 0 }, { ...terms, quantityLimits: 'inclusive' }),
  });
  if (payment === 'paid') {
    const paid = { method: 'offline', tender, tendered, reference: '', actorId: sellerId } as const;
    await markPaid(trx, await readOrder(trx, id), paid);
  }
  if (request.handOver) {
    const collected = { kind: 'collected', trackingNumber: '', trackingUrl: '' } as const;
    await handOver(trx, await readOrder(trx, id), collected, sellerId);
  }
  return id;
}

/** The counter may sell any quantity that is available, down to the last unit. */
export function placeCounterOrder(
  { db }: Shop,
  seller: UserRow,
  request: CounterOrder,
  attempt: Attempt,
): Promise<number> {
  const settled = withTerms(request);
  const userIds = request.userId ? [seller.id, rowId(request.userId)] : [seller.id];
  return withSharedCommit(db, async (trx) => {
    // In the order of their ids, because two of the team may sell to each other's accounts at the same moment.
    for (const id of userIds.sort((a, b) => a - b)) await lockUser(trx, id);
    return makeOnce(trx, 'order', seller.id, attempt, () => sell(trx, seller.id, settled));
  });
}
