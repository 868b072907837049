import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../platform/money/share.ts';
import { DEFAULT_SETTINGS } from '../../settings.ts';
import { priceOrder } from './price-order.ts';
import { priceRefund, priceUnits } from './price-refund.ts';
import { deliveryPrice, taxAt } from './tariff.ts';

// Seeded, so that a run fails only for a change in the code.
const RUNS = { seed: 21, numRuns: 500 };

const one = (price) => ({ price, quantity: 1 });

const orders = fc.record({
  lines: fc.array(
    fc.record({
      price: fc.oneof(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 1e10 })),
      quantity: fc.integer({ min: 1, max: 9 }),
    }),
    { minLength: 1, maxLength: 5 },
  ),
  delivery: fc.nat(5000),
  tax: fc.record({ rate: fc.nat(100_000), included: fc.boolean() }),
});

test('45.00 + 49.00 + delivery 6.00, including 21%, is 100.00 with 17.35 tax', () => {
  expect(priceOrder([one(4500), one(4900)], 600, { rate: 21_000, included: true })).toEqual({
    goods: 9400,
    lines: [
      { total: 4500, tax: 781 },
      { total: 4900, tax: 850 },
    ],
    delivery: { total: 600, tax: 104 },
    total: 10_000,
    tax: 1735,
  });
});

test('tax on top is rounded half up, line by line', () => {
  expect(priceOrder([one(5), one(5), one(4)], 0, { rate: 10_000, included: false })).toMatchObject({
    total: 16,
    tax: 2,
  });
  expect(priceOrder([one(10_000)], 0, { rate: 8875, included: false }).tax).toBe(888);
});

test('the parts sum to the total', () => {
  fc.assert(
    fc.property(orders, ({ lines, delivery, tax }) => {
      const priced = priceOrder(lines, delivery, tax);
      const listed = sum(lines, (line) => line.price * line.quantity) + delivery;
      expect(priced.total).toBe(tax.included ? listed : listed + priced.tax);
      expect(sum(priced.lines, (line) => line.total) + priced.delivery.total).toBe(priced.total);
      const exact = (listed * tax.rate) / (tax.included ? 100_000 + tax.rate : 100_000);
      expect(Math.abs(priced.tax - exact)).toBeLessThanOrEqual((lines.length + 1) / 2 + 0.001);
    }),
    RUNS,
  );
});

test('refunds never exceed what was paid, and refunding the rest credits the invoice exactly', () => {
  const steps = fc.array(
    fc.record({
      line: fc.nat(4),
      units: fc.nat(9),
      amount: fc.option(fc.nat(1e11), { nil: undefined, freq: 2 }),
      fails: fc.boolean(),
    }),
  );
  fc.assert(
    fc.property(orders, steps, ({ lines, delivery, tax }, refunds) => {
      const priced = priceOrder(lines, delivery, tax);
      const balance = {
        paid: { total: priced.total, tax: priced.tax },
        credited: { total: 0, tax: 0 },
        refunded: 0,
      };
      const done = lines.map(() => 0);
      for (const step of [...refunds, { line: 0, units: 0, amount: priced.total }]) {
        const index = step.line % lines.length;
        const units = Math.min(step.units, lines[index].quantity - done[index]);
        const charge = priceUnits(priced.lines[index], lines[index].quantity, done[index], units);
        const { amount, credit } = priceRefund(balance, [charge], step.amount);
        done[index] += units;
        balance.refunded += step.fails ? 0 : amount;
        balance.credited = {
          total: balance.credited.total + credit.total,
          tax: balance.credited.tax + credit.tax,
        };
        expect(Math.min(amount, credit.tax, credit.total - credit.tax)).toBeGreaterThanOrEqual(0);
        expect(balance.refunded).toBeLessThanOrEqual(balance.credited.total);
        expect(balance.credited.total).toBeLessThanOrEqual(priced.total);
      }
      expect(balance).toMatchObject({ credited: balance.paid, refunded: priced.total });
    }),
    RUNS,
  );
});

test('with tax included, a refunded unit costs its listed price', () => {
  fc.assert(
    fc.property(orders, ({ lines: [line], tax }) => {
      const [charge] = priceOrder([line], 0, { ...tax, included: true }).lines;
      const units = Array.from({ length: line.quantity }, (_, done) =>
        priceUnits(charge, line.quantity, done, 1),
      );
      expect(units.map(({ total }) => total)).toEqual(units.map(() => line.price));
      expect(sum(units, (unit) => unit.tax)).toBe(charge.tax);
    }),
    RUNS,
  );
});

test("a region's rate goes before its country's, and collection uses the shop's", () => {
  const settings = {
    ...DEFAULT_SETTINGS,
    seller: { ...DEFAULT_SETTINGS.seller, country: 'CA', region: 'Ontario' },
    taxRates: [
      { country: 'CA', region: '', rate: 5 },
      { country: 'CA', region: 'Québec', rate: 14.975 },
      { country: 'CA', region: 'Ontario', rate: 13 },
    ],
  };
  const places = [
    undefined,
    { country: 'CA', region: 'quebec' },
    { country: 'CA', region: 'Yukon' },
    { country: 'US', region: '' },
  ];
  expect(places.map((place) => taxAt(settings, place).rate)).toEqual([13_000, 14_975, 5000, 0]);
});

test('delivery is free from its threshold on', () => {
  const method = { price: 6, freeAbove: 100 };
  expect([9999, 10_000].map((goods) => deliveryPrice(method, goods, 'USD'))).toEqual([600, 0]);
  expect(deliveryPrice({ price: 6, freeAbove: null }, 1e9, 'USD')).toBe(600);
});
