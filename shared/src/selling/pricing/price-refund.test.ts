import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../platform/money/share.ts';
import { byRate } from './by-rate.ts';
import { priceBasket } from './price-basket.ts';
import { gross, less, priceRefund, priceUnits } from './price-refund.ts';

// Seeded, so that a run fails only for a change in the code.
const RUNS = { seed: 21, numRuns: 500 };

const baskets = fc.record({
  lines: fc.array(
    fc.record({
      price: fc.oneof(fc.integer({ min: 0, max: 30 }), fc.integer({ min: 1, max: 1e10 })),
      quantity: fc.integer({ min: 1, max: 9 }),
      taxRate: fc.oneof(fc.constantFrom(0, 21_000), fc.nat(100_000)),
    }),
    { minLength: 1, maxLength: 5 },
  ),
  deliveryPrice: fc.nat(5000),
  discount: fc.oneof(fc.constant(0), fc.nat(50), fc.nat(1e10)),
  taxIncluded: fc.boolean(),
});

/** Refunds a priced basket step by step, and keeps its balance. */
function refunding(basket) {
  const priced = priceBasket(basket);
  const balance = { paid: [...priced.lines, ...priced.delivery], credited: [], refunded: 0 };
  const unitsLeft = basket.lines.map(({ quantity }) => quantity);
  const delivery = [...priced.delivery];

  function refund({ line = 0, units = 0, withDelivery = false, amount = undefined, fails = false }) {
    const index = line % unitsLeft.length;
    const { quantity } = basket.lines[index];
    const taken = Math.min(units, unitsLeft[index]);
    const goods = priceUnits(priced.lines[index], quantity, quantity - unitsLeft[index], taken);
    const result = priceRefund(balance, [goods, ...(withDelivery ? delivery.splice(0) : [])], amount);
    unitsLeft[index] -= taken;
    balance.credited.push(...result.credit);
    balance.refunded += fails ? 0 : result.amount;
    return result;
  }
  return { priced, balance, refund };
}

const EXAMPLE = {
  lines: [
    { price: 3450, quantity: 2, taxRate: 20_000 },
    { price: 2250, quantity: 1, taxRate: 0 },
  ],
  discount: 915,
  deliveryPrice: 500,
  taxIncluded: true,
};

test('a unit is refunded at what was paid for it, at its own rate', () => {
  expect(refunding(EXAMPLE).refund({ line: 0, units: 1 })).toEqual({
    amount: 3105,
    credit: [
      { taxRate: 20_000, net: 2587, tax: 518 },
      { taxRate: 0, net: 0, tax: 0 },
    ],
  });
});

test('an amount is split over what each rate has left', () => {
  const { refund } = refunding(EXAMPLE);
  expect(refund({ amount: 1000 }).credit.map(gross)).toEqual([754, 246]);
  // The zero rate has 19.02 left of its 21.48, so the rest of the line's 20.25 is taken from the other.
  expect(refund({ line: 1, units: 1 }).credit.map(gross)).toEqual([123, 1902]);
  expect(refund({ amount: 1000 }).credit.map(gross)).toEqual([1000, 0]);
});

const steps = fc.array(
  fc.record({
    line: fc.nat(4),
    units: fc.nat(9),
    withDelivery: fc.boolean(),
    amount: fc.option(fc.oneof(fc.nat(40), fc.nat(1e11)), { nil: undefined, freq: 2 }),
    fails: fc.boolean(),
  }),
);

test('any mix of units, delivery and amounts returns exactly what was paid, and never more at any rate', () => {
  fc.assert(
    fc.property(baskets, steps, (basket, refunds) => {
      const { priced, balance, refund } = refunding(basket);
      for (const step of [...refunds, { amount: priced.total }]) {
        const { amount, credit } = refund(step);
        const left = byRate(balance.paid).map((rate) => less(rate, balance.credited));
        const figures = [...credit, ...left].flatMap(({ net, tax }) => [net, tax]);
        expect(Math.min(amount, ...figures)).toBeGreaterThanOrEqual(0);
        expect(balance.refunded).toBeLessThanOrEqual(sum(balance.credited, gross));
      }
      expect(balance.refunded).toBe(priced.total);
      expect(byRate(balance.credited)).toEqual(byRate(balance.paid));
    }),
    RUNS,
  );
});

test('refunding every unit and the delivery, one by one in any order, leaves nothing over', () => {
  const shuffled = baskets.chain((basket) => {
    const units = basket.lines.flatMap(({ quantity }, line) => Array(quantity).fill({ line, units: 1 }));
    const all = [...units, { withDelivery: true }];
    return fc.tuple(fc.constant(basket), fc.shuffledSubarray(all, { minLength: all.length }));
  });
  fc.assert(
    fc.property(shuffled, ([basket, refunds]) => {
      const { priced, balance, refund } = refunding(basket);
      for (const step of refunds) refund(step);
      expect(balance.refunded).toBe(priced.total);
      expect(byRate(balance.credited)).toEqual(byRate(balance.paid));
    }),
    RUNS,
  );
});

test('with tax included and no coupon, a refunded unit costs its listed price', () => {
  fc.assert(
    fc.property(baskets, ({ lines: [line] }) => {
      const [paid] = priceBasket({ lines: [line], deliveryPrice: 0, taxIncluded: true }).lines;
      const units = Array.from({ length: line.quantity }, (_, done) =>
        priceUnits(paid, line.quantity, done, 1),
      );
      expect(units.map(gross)).toEqual(units.map(() => line.price));
      expect(sum(units, (unit) => unit.tax)).toBe(paid.tax);
    }),
    RUNS,
  );
});
