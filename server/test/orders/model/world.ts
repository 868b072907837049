import { ok, openTestShop } from '../../support/shop.ts';
import { TRADING } from '../../support/trading.ts';

// A and B make 100.00, so that round refunds often add up to a whole order. The others try the rounding.
const PRICES = [10, 90, 0.03, 19.99];
const STOCK = 12;
/** The last part has a class of its own, for which only the shop's country has a rate. */
const REDUCED = { country: 'NL', taxClass: 'reduced', rate: 9 };
const COUPONS = [
  { code: 'TENTH', percent: 10, uses: 2 },
  { code: 'FIVE', amount: 5, minimum: 15, usesEach: 3 },
];

/**
 * A real shop, beside the model: what the shelf and each order should hold, worked out from the moves alone.
 * The model's money is in minor units.
 */
export async function openWorld(stripe, pricesIncludeTax) {
  const t = await openTestShop(stripe.env);
  await ok(
    t.admin.put('/settings', {
      ...TRADING,
      taxRates: [...TRADING.taxRates, REDUCED],
      pricesIncludeTax,
      unpaidOrderDays: 1,
      quantityLimits: 'inclusive',
    }),
  );
  const parts = [];
  for (const [index, price] of PRICES.entries()) {
    const taxClass = index === PRICES.length - 1 ? REDUCED.taxClass : '';
    const id = await t.addPart({ name: `Part ${index}`, price, taxClass, maxqty: STOCK });
    parts.push({ id, shelf: STOCK, price: Math.round(price * 100), taxClass });
  }
  for (const coupon of COUPONS) await ok(t.admin.post('/coupons', coupon));
  return { ...t, stripe, pricesIncludeTax, currency: 'USD', parts, coupons: COUPONS, orders: [] };
}

export const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);
export const major = (minor, currency) => (currency === 'JPY' ? minor : minor / 100);
export const isDue = (order) => order.state === 'open' && !order.paid;

export function heldOf(world, part) {
  const lines = world.orders.filter(({ state }) => state === 'open').flatMap((order) => order.lines);
  return sum(lines, (line) => (line.part === part ? line.left : 0));
}

export function isAvailable(world, lines) {
  return lines.every(({ part, quantity }) => quantity <= part.shelf - heldOf(world, part));
}

const unitOf = (currency) => (currency === 'JPY' ? 1 : 100);
const amountsOf = (lines) => lines.map(({ price, quantity }) => price * quantity);

/** Whether one more order may have the coupon. All orders are one customer's, so both limits count alike. */
export function mayUse(world, coupon, lines) {
  if (!coupon) return true;
  const used = world.orders.filter((order) => order.coupon === coupon && order.state !== 'cancelled');
  const reachesMinimum = sum(amountsOf(lines), Number) >= (coupon.minimum ?? 0) * unitOf(world.currency);
  return reachesMinimum && used.length < (coupon.uses ?? coupon.usesEach);
}

/** By largest remainder. */
function split(amount, weights) {
  const whole = sum(weights, Number);
  const pieces = weights.map((weight) => Math.floor((amount * weight) / whole));
  const lost = (index) => (amount * weights[index]) % whole;
  const byLoss = [...weights.keys()].sort((a, b) => lost(b) - lost(a));
  for (const index of byLoss.slice(0, amount - sum(pieces, Number))) pieces[index]++;
  return pieces;
}

/** What each line comes to after the coupon. */
export function discounted({ lines, coupon, currency }) {
  const amounts = amountsOf(lines);
  const off = coupon?.percent
    ? Math.round((sum(amounts, Number) * coupon.percent) / 100)
    : (coupon?.amount ?? 0) * unitOf(currency);
  return split(off, amounts).map((piece, index) => amounts[index] - piece);
}

/** What an order costs when it is collected or posted to that country, by the rules in the manual. */
export function totalOf(world, order, country) {
  const unit = unitOf(order.currency);
  const goods = discounted(order).map((amount, index) => {
    const home = order.lines[index].part.taxClass ? REDUCED.rate : 21;
    return { amount, rate: { NL: home, DE: 19, CH: 0 }[country ?? 'NL'] };
  });
  const rates = [...new Set(goods.map(({ rate }) => rate))];
  const byRate = rates.map((rate) => sum(goods, (each) => (each.rate === rate ? each.amount : 0)));
  const price = country && sum(byRate, Number) < 150 * unit ? 6 * unit : 0;
  const delivery = split(price, byRate).map((amount, index) => ({ amount, rate: rates[index] }));
  return sum([...goods, ...delivery], ({ amount, rate }) =>
    world.pricesIncludeTax ? amount : amount + Math.round((amount * rate) / 100),
  );
}
