import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { ADDRESS } from '../server/test/support/trading.ts';

const MOST_TRIES = 3000;
export const COUPONS = ['PLENTY', 'SCARCE'];
export const DELIVERIES = [{ method: 'collection' }, { method: 'post', address: ADDRESS }];
export const pick = (items) => items[randomInt(items.length)];

/** Trades on whichever instance is up, and writes down everything that the shop acknowledged. */
export function traders({ instances, stripe, admin, partIds }) {
  const acknowledged = {
    orders: new Map(),
    paid: new Set(),
    cancelled: new Set(),
    refunds: [],
    lostAnswers: 0,
  };

  /** Repeats a call, with the same key, until some instance answers it. */
  async function call(method, path, token, body) {
    const headers = { 'idempotency-key': randomUUID() };
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const answer = await pick(instances)
        .call(method, path, { token, body, headers })
        .catch((error) => {
          if (error.cause?.code !== 'ECONNREFUSED') acknowledged.lostAnswers++;
        });
      if (answer?.status >= 500) throw new Error(`${method} ${path}: ${JSON.stringify(answer)}`);
      if (answer) return answer.status === 200 ? answer.body : undefined;
      await setTimeout(30);
    }
    throw new Error(`${method} ${path} was never answered`);
  }

  async function payByCard(id, token) {
    const payment = await call('POST', `/order/${id}/payments`, token, { method: 'card' });
    if (!payment?.clientSecret) return;
    stripe.confirm(payment.clientSecret, pick(['good', 'good', 'good', 'declined']));
    const tabStaysOpen = randomInt(4) > 0;
    if (tabStaysOpen && (await call('POST', `/order/${id}/payments/check`, token))?.paid)
      acknowledged.paid.add(id);
  }

  async function payOffline(id) {
    if (await call('POST', `/order/${id}/payments`, admin, { method: 'offline' })) acknowledged.paid.add(id);
  }

  async function cancel(id, token) {
    if (await call('POST', `/order/${id}/cancel`, token)) acknowledged.cancelled.add(id);
  }

  async function refund(id) {
    const { lines } = await call('GET', `/order/${id}`, admin);
    const what = pick([{}, { lines: [{ lineId: pick(lines)._id, quantity: 1 }] }, { amount: 1.5 }]);
    const reason = randomUUID();
    if (
      await call('POST', `/order/${id}/refunds`, admin, {
        ...what,
        reason,
        restock: pick([true, true, false]),
      })
    )
      acknowledged.refunds.push(reason);
  }

  const ship = (id) => call('POST', `/order/${id}/ship`, admin, {});

  /** One order's life. The steps of each stage race each other. */
  async function trade(session) {
    const lines = Array.from({ length: randomInt(1, 4) }, () => ({
      partId: pick(partIds),
      quantity: randomInt(1, 4),
    }));
    const phone = randomUUID();
    const order = { lines, phone, delivery: pick(DELIVERIES) };
    const asGuest = { name: 'Test Guest', email: 'guest@example.com', coupon: pick([undefined, ...COUPONS]) };
    const placed = await pick([
      () => call('POST', '/order', session, order),
      () => call('POST', '/checkout', undefined, { ...order, ...asGuest }),
    ])();
    if (!placed) return;
    const { insertedId: id, token = session } = placed;
    acknowledged.orders.set(id, phone);
    for (const stage of [
      pick([
        [payByCard],
        [payByCard, payByCard],
        [payByCard, cancel],
        [payByCard, payOffline],
        [payOffline],
        [cancel, cancel],
      ]),
      pick([[ship], [refund], [refund, ship], [refund, refund]]),
    ]) {
      await Promise.all(stage.map((step) => step(id, token)));
    }
  }

  return { acknowledged, trade, call, payByCard, payOffline };
}
