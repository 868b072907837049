import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../platform/money/share.ts';
import { DEFAULT_SETTINGS } from '../../settings.ts';
import { lineTotal, priceBasket } from './price-basket.ts';
import { spread } from './spread.ts';
import { taxAt } from './tariff.ts';

// Seeded, so that a run fails only for a change in the code.
const RUNS = { seed: 21, numRuns: 500 };

const one = (price, taxRate) => ({ price, quantity: 1, taxRate });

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

test('45.00 + 49.00 + delivery 6.00, including 21%, is 100.00 with 17.35 tax', () => {
  const lines = [one(4500, 21_000), one(4900, 21_000)];
  expect(priceBasket({ lines, deliveryPrice: 600, taxIncluded: true })).toEqual({
    lines: [
      { price: 4500, discount: 0, net: 3719, taxRate: 21_000, tax: 781 },
      { price: 4900, discount: 0, net: 4050, taxRate: 21_000, tax: 850 },
    ],
    delivery: [{ net: 496, taxRate: 21_000, tax: 104 }],
    goods: 9400,
    discount: 0,
    total: 10_000,
    tax: 1735,
  });
});

test('a discount is spread over the lines, and delivery over their tax rates', () => {
  const lines = [{ price: 3450, quantity: 2, taxRate: 20_000 }, one(2250, 0)];
  expect(priceBasket({ lines, discount: 915, deliveryPrice: 500, taxIncluded: true })).toEqual({
    lines: [
      { price: 3450, discount: 690, net: 5175, taxRate: 20_000, tax: 1035 },
      { price: 2250, discount: 225, net: 2025, taxRate: 0, tax: 0 },
    ],
    delivery: [
      { net: 314, taxRate: 20_000, tax: 63 },
      { net: 123, taxRate: 0, tax: 0 },
    ],
    goods: 9150,
    discount: 915,
    total: 8735,
    tax: 1098,
  });
});

test('what is left of a split goes to the largest remainders, and the first of equals', () => {
  expect(spread(10, [1, 2, 4])).toEqual([1, 3, 6]);
  expect(spread(100, [5, 5, 5])).toEqual([34, 33, 33]);
  expect(spread(3, [0, 0])).toEqual([2, 1]);
});

test('the delivery of free goods is taxed at their rate', () => {
  expect(priceBasket({ lines: [one(0, 10_000)], deliveryPrice: 500, taxIncluded: false }).tax).toBe(50);
});

test('tax on top is rounded half up, line by line', () => {
  const onTop = (...lines) => priceBasket({ lines, deliveryPrice: 0, taxIncluded: false });
  expect(onTop(one(5, 10_000), one(5, 10_000), one(4, 10_000))).toMatchObject({ total: 16, tax: 2 });
  expect(onTop(one(10_000, 8875)).tax).toBe(888);
});

test('the parts sum to the total', () => {
  fc.assert(
    fc.property(baskets, (basket) => {
      const priced = priceBasket(basket);
      const goods = sum(basket.lines, (line) => line.price * line.quantity);
      const listed = goods - Math.min(basket.discount, goods) + basket.deliveryPrice;
      const all = [...priced.lines, ...priced.delivery];
      expect(priced.total).toBe(basket.taxIncluded ? listed : listed + priced.tax);
      expect(sum(all, (each) => each.net + each.tax)).toBe(priced.total);
      expect(sum(priced.lines, (line) => line.discount)).toBe(priced.discount);
      for (const { net, tax, taxRate } of all) {
        const exact = basket.taxIncluded
          ? ((net + tax) * taxRate) / (100_000 + taxRate)
          : (net * taxRate) / 100_000;
        expect(net).toBeGreaterThanOrEqual(0);
        expect(Math.abs(tax - exact)).toBeLessThanOrEqual(0.501);
      }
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

test('3 × 19.99 is 59.97', () => {
  expect(lineTotal(19.99, 3, 'USD')).toBe(59.97);
});
