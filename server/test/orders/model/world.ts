import { ok, openTestShop } from '../../support/shop.ts';
import { TRADING } from '../../support/trading.ts';

// A and B make 100.00, so that round refunds often add up to a whole order. The others try the rounding.
const PRICES = [10, 90, 0.03, 19.99];
const STOCK = 12;

/**
 * A real shop, beside the model: what the shelf and each order should hold, worked out from the moves alone.
 * The model's money is in minor units.
 */
export async function openWorld(stripe, pricesIncludeTax) {
  const t = await openTestShop(stripe.env);
  await ok(
    t.admin.put('/settings', {
      ...TRADING,
      pricesIncludeTax,
      unpaidOrderDays: 1,
      quantityLimits: 'inclusive',
    }),
  );
  const parts = [];
  for (const [index, price] of PRICES.entries()) {
    const id = await t.addPart({ name: `Part ${index}`, price, maxqty: STOCK });
    parts.push({ id, shelf: STOCK, price: Math.round(price * 100) });
  }
  return { ...t, stripe, pricesIncludeTax, currency: 'USD', parts, orders: [] };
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

/** What an order costs when it is collected or posted to that country, by the rules in the manual. */
export function totalOf(world, { lines, currency }, country) {
  const amounts = lines.map(({ price, quantity }) => price * quantity);
  const unit = currency === 'JPY' ? 1 : 100;
  if (country && sum(amounts, Number) < 150 * unit) amounts.push(6 * unit);
  const rate = world.pricesIncludeTax ? 0 : { NL: 21, DE: 19, CH: 0 }[country ?? 'NL'];
  return sum(amounts, (amount) => amount + Math.round((amount * rate) / 100));
}
