import { expect } from 'vitest';
import { exchangeParts, postTo } from '../../support/edits.ts';
import { ok } from '../../support/shop.ts';
import { cents, sentAndKept, unsent } from './edit-moves.ts';
import { sum } from './world.ts';

// A move takes the world, the workshop's orders as the shop shows them, and some dice. The model is the money that she has
// paid, her limit, whether she is stopped, and each part's units. A move gives true if it went through.

const pick = (items, die) => items[die % items.length];
const partOf = (world, { partId }) => world.parts.find(({ id }) => id === partId);
const post = (world, order, path, body = {}) => world.admin.post(`/order/${order._id}/${path}`, body);
const isOpen = (order) => order.fulfilmentStatus === 'open';
const signed = ({ kind, total }) => cents(kind === 'invoice' ? total : -total);

export const balanceOf = (world, orders) =>
  sum(
    orders.flatMap((order) => order.invoices),
    signed,
  ) - world.paid;

/** The limit, less all that she has ordered and not been credited for, plus what she has paid. */
export function roomOf(world, orders) {
  const standing = orders.filter((order) => order.fulfilmentStatus !== 'cancelled');
  return Math.max(
    world.limit + world.paid - sum(standing, (each) => cents(each.grandTotal) - cents(each.refundedTotal)),
    0,
  );
}

function refusalOf(world, orders, amount) {
  if (world.stopped) return 'account_stopped';
  return amount > roomOf(world, orders) ? 'over_credit_limit' : undefined;
}

function move(world, lines, unitsOf, change) {
  for (const line of lines)
    for (const [count, sign] of Object.entries(change)) partOf(world, line)[count] += sign * unitsOf(line);
  return true;
}

async function edit(world, orders, order, change, gains) {
  const body = { version: order.version, ...change };
  const { status, body: quote } = await post(world, order, 'edits/quote', body);
  if (status !== 200) {
    const mayLackRoom = world.stopped ? ['account_stopped'] : ['over_credit_limit'];
    expect([...mayLackRoom, 'nothing_left', 'refunded_already'], quote.message).toContain(quote.code);
    return false;
  }
  if (quote.changes.length === 0) return false;
  if (quote.difference > 0) expect(refusalOf(world, orders, cents(quote.difference))).toBeUndefined();
  const after = await ok(post(world, order, 'edits', { ...body, grandTotal: quote.grandTotal }));
  if (!change.delivery) expect(after.invoices).toEqual(order.invoices);
  return move(world, gains, ({ gain }) => gain, { unsent: 1 });
}

async function refund(world, order, body, lines, unitsOf) {
  const { status, body: after } = await post(world, order, 'refunds', { ...body, restock: true });
  if (status !== 200) {
    expect(order.invoiced ? ['refund_too_large', 'nothing_to_refund'] : ['wrong_state']).toContain(
      after.code,
    );
    return false;
  }
  expect(after.fulfilmentStatus).toBe(order.fulfilmentStatus);
  return move(world, lines, unitsOf, { out: -1, shelf: 1 });
}

/** For moves that need an order of some kind. */
const onOrder =
  (test, play) =>
  (world, orders, [which, ...dice]) => {
    const order = pick(orders.filter(test), which);
    return order ? play(world, order, dice, orders) : false;
  };

export const ACCOUNT_MOVES = {
  async order(world, orders, [first, second, die]) {
    const lines = [first, second].map((each) => ({
      partId: pick(world.parts, each).id,
      quantity: 1 + (each % 5),
    }));
    const country = pick([undefined, 'NL', 'DE'], die);
    const delivery = country ? postTo(country) : { method: 'collection' };
    const basket = { lines, delivery, coupon: pick([undefined, 'SEVEN'], die) };
    const { grandTotal } = await ok(world.buyer.post('/basket/quote', basket));
    const { body } = await world.buyer.post('/checkout', { ...basket, grandTotal, payment: 'account' });
    expect(body.code, body.message).toBe(refusalOf(world, orders, cents(grandTotal)));
    if (body.code) return false;
    world.ids.push(body.insertedId);
    return move(world, lines, ({ quantity }) => quantity, { unsent: 1 });
  },

  send: onOrder(isOpen, async (world, order, [which, count]) => {
    const line = pick(order.lines.filter(unsent), which);
    const quantity = Math.min(1 + (count % 3), line.ready);
    if (!quantity) return false;
    await ok(post(world, order, 'shipments', { lines: [{ lineId: line._id, quantity }] }));
    expect((await world.order(order._id)).invoices).toHaveLength(order.invoices.length + 1);
    return move(world, [line], () => quantity, { unsent: -1, shelf: -1, out: 1 });
  }),
  sendAll: onOrder(isOpen, async (world, order) => {
    const { status } = await post(world, order, order.delivery.address ? 'ship' : 'collect');
    expect(status).toBe(order.lines.some(({ waiting }) => waiting) ? 409 : 200);
    return status === 200 && move(world, order.lines, unsent, { unsent: -1, shelf: -1, out: 1 });
  }),
  cancel: onOrder(isOpen, async (world, order) => {
    const after = await ok(post(world, order, 'cancel'));
    expect(after.invoices).toEqual(order.invoices);
    expect(after.fulfilmentStatus === 'cancelled').toBe(!order.invoiced);
    return move(world, order.lines, unsent, { unsent: -1 });
  }),
  reinstate: onOrder(
    (order) => order.fulfilmentStatus === 'cancelled',
    async (world, order, _dice, orders) => {
      const { body } = await post(world, order, 'reinstate');
      expect(body.code).toBe(refusalOf(world, orders, cents(order.grandTotal)));
      return !body.code && move(world, order.lines, ({ quantity }) => quantity, { unsent: 1 });
    },
  ),

  setQuantity: onOrder(isOpen, (world, order, [which, count], orders) => {
    const line = pick(order.lines, which);
    const quantity = count % 5;
    const gains = [{ ...line, gain: quantity - unsent(line) }];
    return edit(world, orders, order, { lines: [{ lineId: line._id, quantity }] }, gains);
  }),
  moveElsewhere: onOrder(isOpen, (world, order, [die], orders) =>
    edit(world, orders, order, { delivery: postTo(pick(['NL', 'DE', 'CH'], die)) }, []),
  ),

  refundUnit: onOrder(
    (order) => order.lines.some(sentAndKept) && order.invoiced,
    (world, order, [which]) => {
      const line = pick(order.lines.filter(sentAndKept), which);
      return refund(world, order, { lines: [{ lineId: line._id, quantity: 1 }] }, [line], () => 1);
    },
  ),
  refundAmount: onOrder(Boolean, (world, order, [die]) =>
    refund(world, order, { amount: (1 + die) / 100 }, [], Number),
  ),
  refundAll: onOrder(
    (order) => order.invoiced,
    (world, order) => refund(world, order, {}, order.lines, sentAndKept),
  ),
  exchange: onOrder(
    (order) => order.lines.some(sentAndKept) && order.invoiced,
    async (world, order, [which, other], orders) => {
      const [line, part] = [pick(order.lines.filter(sentAndKept), which), pick(world.parts, other)];
      const exchange = {
        returned: [{ lineId: line._id, quantity: 1 }],
        add: [{ partId: part.id, quantity: 1 }],
      };
      const quote = await exchangeParts(world, order._id, exchange).catch((error) => error);
      if (quote instanceof Error) {
        expect(quote.code, quote.stack).toBe(world.stopped ? 'account_stopped' : 'over_credit_limit');
        return false;
      }
      if (quote.difference > 0) expect(refusalOf(world, orders, cents(quote.difference))).toBeUndefined();
      const after = await world.order(order._id);
      expect(balanceOf(world, [after]) - balanceOf(world, [order])).toBe(0 - cents(quote.refund.amount));
      partOf(world, line).out--;
      part.unsent++;
      return true;
    },
  ),

  async pay(world, orders, [kind, die]) {
    const amount = pick([balanceOf(world, orders), 1 + die, die * 23], kind);
    if (amount <= 0) return false;
    const path = `/user/payments/${world.buyer.email}`;
    const { insertedId } = await ok(world.admin.post(path, { amount: amount / 100, reference: 'Bank' }));
    world.payments.push({ id: insertedId, amount });
    world.paid += amount;
    return true;
  },
  async reverse(world, _orders, [which]) {
    const [payment] = world.payments.splice(which % world.payments.length, 1);
    if (!payment) return false;
    await ok(world.admin.post(`/account-payments/${payment.id}/reversal`, {}));
    world.paid -= payment.amount;
    return true;
  },
  async payBack(world, orders, [die]) {
    const credit = -balanceOf(world, orders);
    const amount = credit > 0 && die % 3 ? credit : 1 + die;
    const { status } = await world.admin.post(`/user/paybacks/${world.buyer.email}`, {
      amount: amount / 100,
    });
    expect(status).toBe(amount <= credit ? 200 : 409);
    if (status !== 200) return false;
    // The payments that this came out of are no longer mistakes to reverse.
    world.payments.length = 0;
    world.paid -= amount;
    return true;
  },
  async changeTerms(world, _orders, [stop, limit]) {
    Object.assign(world, { stopped: stop % 5 === 0, limit: 20_000 + limit * 100 });
    const terms = { stopped: world.stopped, creditLimit: world.limit / 100 };
    return Boolean(await ok(world.admin.put(`/user/trade/${world.buyer.email}`, terms)));
  },
};
