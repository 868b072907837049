import { expect, vi } from 'vitest';
import { DAY } from '../../../src/platform/database/values.ts';
import { expireOrders } from '../../../src/selling/cancellations/expire-orders.ts';
import { ok } from '../../support/shop.ts';
import { ADDRESS } from '../../support/trading.ts';
import { isAvailable, isDue, major, mayUse, totalOf } from './world.ts';

// A move takes the world, an order and some dice. It says whether the shop has to allow it, makes the call,
// and brings the model up to date. It gives true if it went through.

export async function attempt(allowed, call, order) {
  const { status, body } = await call;
  const refusal = order?.deleted ? 404 : 409;
  expect(status, JSON.stringify(body)).toBe(allowed ? 200 : refusal);
  return allowed;
}

const post = (world, order, path, body) => world.admin.post(`/order/${order.id}/${path}`, body);

/** A move that only changes these fields of the model's order. */
const simple = (path, allows, changes, body) => async (world, order) =>
  (await attempt(!order.deleted && allows(order, world), post(world, order, path, body), order)) &&
  Boolean(Object.assign(order, changes()));

const newDeadline = () => ({ deadline: Date.now() + DAY, held: false });

function handOver(path, state) {
  return async (world, order) => {
    const onShelf = order.lines.every(({ part, left }) => left <= part.shelf);
    const allowed = order.state === 'open' && order.paid && onShelf;
    if (!(await attempt(allowed, post(world, order, path, {}), order))) return false;
    for (const { part, left } of order.lines) part.shelf -= left;
    order.state = state;
    return true;
  };
}

export const MOVES = {
  async place(world, _order, dice) {
    const lines = world.parts
      .map((part, index) => ({
        part,
        price: part.sale ?? part.price,
        quantity: dice[index] % (index < 2 ? 2 : 4),
      }))
      .filter(({ quantity }) => quantity > 0)
      .map((line) => ({ ...line, left: line.quantity }));
    if (lines.length === 0) return false;
    const wanted = lines.map(({ part, quantity }) => ({ partId: part.id, quantity }));
    const coupon = world.coupons[Math.floor(dice[0] / 2) % 4];
    const call = await world.customer.post('/order', {
      lines: wanted,
      coupon: coupon?.code,
      phone: '555 0100',
    });
    if (!(await attempt(isAvailable(world, lines) && mayUse(world, coupon, lines), call))) return false;
    const order = {
      id: call.body.insertedId,
      lines,
      coupon,
      currency: world.currency,
      state: 'open',
      ...newDeadline(),
    };
    for (const [index, { _id }] of (await world.order(order.id)).lines.entries()) lines[index].id = _id;
    world.orders.push({ ...order, total: totalOf(world, order), paid: false, back: 0, owed: 0 });
    return true;
  },

  pay: simple('payments', isDue, () => ({ paid: true }), { method: 'offline' }),

  async payByCard(world, order) {
    // Below Stripe's minimum, or no longer the customer's to see.
    if (order.total < 50 || order.deleted) return false;
    const call = await world.customer.post(`/order/${order.id}/payments`, { method: 'card' });
    if (!(await attempt(isDue(order), call))) return false;
    const { paymentIntent } = world.stripe.confirm(call.body.clientSecret);
    await ok(post(world, order, 'payments/check'));
    Object.assign(order, { paid: true, intent: paymentIntent });
    return true;
  },

  ship: handOver('ship', 'shipped'),
  collect: handOver('collect', 'collected'),
  cancel: simple('cancel', isDue, () => ({ state: 'cancelled' })),
  hold: simple(
    'hold',
    (order) => isDue(order) && !order.held,
    () => ({ held: true }),
  ),
  release: simple('release', (order) => isDue(order) && order.held, newDeadline),
  reinstate: simple(
    'reinstate',
    (order, world) =>
      order.state === 'cancelled' &&
      !order.paid &&
      order.currency === world.currency &&
      isAvailable(world, order.lines) &&
      mayUse(world, order.coupon, order.lines),
    () => ({ state: 'open', ...newDeadline() }),
  ),

  async expire(world) {
    vi.setSystemTime(Date.now() + 0.6 * DAY);
    await expireOrders(world.shop);
    const late = world.orders.filter((order) => isDue(order) && !order.held && order.deadline < Date.now());
    for (const order of late) order.state = 'cancelled';
    return late.length > 0;
  },

  async changeDelivery(world, order, [die]) {
    const country = [undefined, 'NL', 'DE', 'CH'][die % 4];
    const body = country ? { method: 'post', address: { ...ADDRESS, country } } : { method: 'collection' };
    if (!(await attempt(isDue(order), world.admin.put(`/order/${order.id}/delivery`, body), order)))
      return false;
    order.total = totalOf(world, order, country);
    return true;
  },

  async changeCurrency(world, _order, [die]) {
    const currency = ['USD', 'EUR', 'JPY'].filter((code) => code !== world.currency)[die % 2];
    const allowed = !world.orders.some(({ paid }) => paid);
    if (!(await attempt(allowed, world.admin.put('/settings', { currency })))) return false;
    const converted = (amount) => {
      const face = major(amount, world.currency);
      return currency === 'JPY' ? Math.max(Math.round(face), 1) : Math.round(face * 100);
    };
    for (const part of world.parts)
      Object.assign(part, { price: converted(part.price), sale: part.sale && converted(part.sale) });
    for (const order of world.orders) order.state = 'cancelled';
    world.currency = currency;
    return true;
  },

  /** Starts or ends a sale of one of the two dearer parts. Orders that have the part keep its price. */
  async toggleSale(world, _order, [die]) {
    const part = world.parts[die % 2 ? 1 : 3];
    part.sale = part.sale ? undefined : Math.round(part.price * 0.67);
    const sale = part.sale ? { price: major(part.sale, world.currency) } : null;
    await ok(world.admin.put(`/parts/${part.id}`, { sale }));
    return true;
  },

  async count(world, _order, [which, count]) {
    const part = world.parts[which % world.parts.length];
    part.shelf = count % 14;
    await ok(world.admin.post(`/parts/${part.id}/stock`, { count: part.shelf, reason: 'Counted' }));
    return true;
  },

  async delete(world, order) {
    const settled = order.state === 'cancelled' ? order.back === order.total : order.state !== 'open';
    const allowed = !order.deleted && !order.owed && (!order.paid || settled);
    if (!(await attempt(allowed, world.admin.delete(`/order/${order.id}`), order))) return false;
    Object.assign(order, { deleted: true }, isDue(order) && { state: 'cancelled' });
    return true;
  },
};
