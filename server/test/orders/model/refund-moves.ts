import { expect } from 'vitest';
import { ok } from '../../support/shop.ts';
import { attempt } from './moves.ts';
import { discounted, heldOf, major, sum } from './world.ts';

const RESTOCK = [undefined, true, false];

const minor = (amount, currency) => Math.round(amount / major(1, currency));
const canRefund = (order) => order.paid && !order.deleted;
const moneyLeft = (order) => order.total - order.back;

function takeOff(world, order, line, units, restock = order.state === 'open') {
  const { part } = line;
  if (order.state !== 'open') part.shelf += restock ? units : 0;
  // Written off, except for those that a count has already found missing.
  else if (!restock) part.shelf -= Math.max(units - Math.max(heldOf(world, part) - part.shelf, 0), 0);
  line.left -= units;
}

/** Gives the money that went back, which must be what was quoted, or undefined after a refusal. */
async function refund(world, order, allowed, body, units = []) {
  const path = `/order/${order.id}/refunds`;
  const quote = await world.admin.post(`${path}/quote`, body);
  await attempt(allowed, quote, order);
  if (!(await attempt(allowed, world.admin.post(path, body), order))) return undefined;

  for (const [line, quantity] of units) takeOff(world, order, line, quantity, body.restock);
  const cancels = order.state === 'open' && sum(order.lines, ({ left }) => left) === 0;
  expect(quote.body.cancels).toBe(cancels);
  if (cancels) order.state = 'cancelled';
  const amount = minor(quote.body.amount, order.currency);
  expect(amount).toBeLessThanOrEqual(moneyLeft(order));
  order.back += amount;
  if (body.amount !== undefined || !body.lines) order.owed = Math.max(order.owed - amount, 0);
  return amount;
}

async function resolveProblems(world, order) {
  for (const { _id, resolved } of (await world.order(order.id)).problems)
    if (!resolved) await ok(world.admin.post(`/order/${order.id}/problems/${_id}/resolve`));
}

export const REFUND_MOVES = {
  async refundLine(world, order, [which, units, restock]) {
    const line = order.lines[which % order.lines.length];
    const quantity = 1 + (units % line.quantity);
    const body = { lines: [{ lineId: line.id, quantity }], restock: RESTOCK[restock % 3] };
    const creditLeft = moneyLeft(order) - order.owed;
    const amount = await refund(world, order, canRefund(order) && quantity <= line.left, body, [
      [line, quantity],
    ]);
    if (amount === undefined) return false;
    const charged = discounted(order)[order.lines.indexOf(line)];
    const ofUnits = (count) => Math.round((charged * count) / line.quantity);
    const refunded = line.quantity - line.left;
    const price = Math.min(ofUnits(refunded) - ofUnits(refunded - quantity), creditLeft);
    // Tax that was added, and the delivery of an order that this cancels, come on top.
    if (world.pricesIncludeTax && order.state !== 'cancelled') expect(amount).toBe(price);
    else expect(amount).toBeGreaterThanOrEqual(price);
    return true;
  },

  async refundAmount(world, order, [which, die]) {
    const left = moneyLeft(order);
    const amount = Math.max([order.lines[0].price, left, left - 1, left + 1, die][which % 5], 1);
    const mayBeAll = order.state !== 'open' || order.owed === left;
    const allowed = canRefund(order) && (amount < left || (amount === left && mayBeAll));
    const sent = await refund(world, order, allowed, { amount: major(amount, order.currency) });
    if (allowed) expect(sent).toBe(amount);
    return allowed;
  },

  async refundAll(world, order, [restock]) {
    const units = order.lines.map((line) => [line, line.left]);
    const allowed = canRefund(order) && (moneyLeft(order) > 0 || order.lines.some(({ left }) => left > 0));
    await refund(world, order, allowed, { restock: RESTOCK[restock % 3] }, units);
    if (allowed) expect(moneyLeft(order)).toBe(0);
    return allowed;
  },

  async refundInStripe(world, order, [die]) {
    if (!order.intent || order.deleted || moneyLeft(order) === 0) return false;
    const amount = die % 2 ? moneyLeft(order) : Math.ceil(moneyLeft(order) / 3);
    world.stripe.refundInDashboard(order.intent, amount);
    await ok(world.admin.post(`/order/${order.id}/payments/check`));
    await resolveProblems(world, order);
    order.back += amount;
    order.owed = Math.max(order.owed - amount, 0);
    return true;
  },

  async failRefund(world, order) {
    const sent = world.stripe.refunds.findLast(
      ({ payment_intent, status }) => payment_intent === order.intent?.id && status !== 'failed',
    );
    if (!sent || order.deleted) return false;
    sent.status = 'failed';
    await ok(world.admin.post(`/order/${order.id}/payments/check`));
    await resolveProblems(world, order);
    order.back -= sent.amount;
    order.owed = order.owed + sent.amount;
    return true;
  },
};
