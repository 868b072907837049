import { randomInt, randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { DELIVERIES, pick } from './traders.ts';

/** Tight, so that the limit keeps refusing orders. */
export const CREDIT_LIMIT = 120;

/** One workshop's orders on account, and its payments. It writes down everything that the shop acknowledged. */
export function account({ call, acknowledged }, admin, partIds, { email }) {
  const done = { orders: new Set(), refused: 0, payments: [], credits: [], parcels: 0 };
  const asOwner = (method, path, body) => call(method, path, admin, body);

  async function shipOne(id) {
    const { lines } = await asOwner('GET', `/order/${id}`);
    if (
      await asOwner('POST', `/order/${id}/shipments`, { lines: [{ lineId: pick(lines)._id, quantity: 1 }] })
    )
      done.parcels++;
  }

  async function shipRest(id) {
    const { lines } = await asOwner('GET', `/order/${id}`);
    const rest = lines
      .filter(({ ready }) => ready)
      .map((line) => ({ lineId: line._id, quantity: line.ready }));
    if (rest.length && (await asOwner('POST', `/order/${id}/shipments`, { lines: rest }))) done.parcels++;
  }

  async function credit(id) {
    const reason = randomUUID();
    if (await asOwner('POST', `/order/${id}/refunds`, { amount: 1.5, reason })) done.credits.push(reason);
  }

  async function pay() {
    const { balance } = await asOwner('GET', `/user/statement/${email}`);
    const payment = {
      amount: Math.max(Math.round(balance * pick([0.5, 1, 1.1])), 1),
      reference: randomUUID(),
    };
    if (await asOwner('POST', `/user/payments/${email}`, payment)) done.payments.push(payment.reference);
  }

  const cancel = (id) => asOwner('POST', `/order/${id}/cancel`, {});

  /** One order's life. The steps of each stage race each other, and those of the workshop's other orders. */
  async function trade(token) {
    const phone = randomUUID();
    const lines = [1, 2].map(() => ({ partId: pick(partIds), quantity: randomInt(1, 4) }));
    const placed = await call('POST', '/checkout', token, {
      lines,
      phone,
      delivery: pick(DELIVERIES),
      payment: 'account',
    });
    if (!placed) {
      done.refused++;
      return pay();
    }
    const id = placed.insertedId;
    acknowledged.orders.set(id, phone);
    done.orders.add(Number(id));
    for (const stage of [[shipOne, shipOne], [credit, shipRest, pick([cancel, credit])], [cancel]])
      await Promise.all(stage.map((step) => step(id)));
  }

  return { done, trade };
}

/** Everything that was acknowledged is there once, and the limit has held. Gives how much of each kind was done. */
export async function expectAccountAsAcknowledged(db, done) {
  const all = (table) => db.selectFrom(table).selectAll().execute();
  const ofAccount = async (table) => (await all(table)).filter(({ order_id }) => done.orders.has(order_id));
  const payments = await all('account_payments');
  expect(payments.map(({ reference }) => reference).sort()).toEqual(done.payments.sort());
  expect((await ofAccount('refunds')).map(({ reason }) => reason).sort()).toEqual(done.credits.sort());
  expect(await ofAccount('shipments')).toHaveLength(done.parcels);
  expect(await ofAccount('invoices')).toHaveLength(done.parcels + done.credits.length);
  const owed = [
    ...(await ofAccount('invoices')).map(({ total }) => total),
    ...payments.map(({ amount }) => -amount),
  ];
  expect(owed.reduce((total, each) => total + each, 0)).toBeLessThanOrEqual(CREDIT_LIMIT * 100);
  return {
    onAccount: done.orders.size,
    overLimit: done.refused,
    accountPayments: payments.length,
    accountCredits: done.credits.length,
  };
}
