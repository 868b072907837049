import fc from 'fast-check';
import { expect, test } from 'vitest';
import { taxProblems } from '../../catalogue/tax/tax-problems.ts';
import { regionDecidesTax } from '../../catalogue/tax/tax-rates.ts';
import { sum } from '../../platform/money/share.ts';
import { DEFAULT_SETTINGS } from '../../settings.ts';
import { priceBasket } from './price-basket.ts';
import { applyTariff, taxAt } from './tariff.ts';

const rate = (country, percent, taxClass = '', region = '') => ({ country, region, taxClass, rate: percent });
const shop = (taxRates, more = {}) => ({
  ...DEFAULT_SETTINGS,
  seller: { ...DEFAULT_SETTINGS.seller, country: 'GB' },
  taxRates,
  ...more,
});
const line = (shelfPrice, more = {}) => ({
  shelfPrice,
  quantity: 1,
  taxClass: '',
  shippingClass: '',
  weight: null,
  covered: true,
  ...more,
});
const to = (country, method = {}) => ({
  method: { price: 5, freeAbove: null, ...method },
  place: { country, region: '' },
});
const price = (settings, lines, coupon, dispatch) =>
  priceBasket(applyTariff(settings, { lines, coupon }, dispatch));

test("a class has its region's rate, then its country's, then the standard one there", () => {
  const rates = [
    rate('CA', 5),
    rate('CA', 13, '', 'ON'),
    rate('CA', 0, 'Books'),
    rate('CA', 7, 'kids', 'BC'),
  ];
  const percents = (taxClass) =>
    ['ON', 'BC', 'YT'].map((region) => taxAt(shop(rates), { country: 'CA', region }, taxClass).rate / 1000);
  expect(percents('')).toEqual([13, 5, 5]);
  expect(percents('BOOKS')).toEqual([0, 0, 0]);
  expect(percents('kids')).toEqual([13, 7, 5]);
  expect(percents('unheard of')).toEqual([13, 5, 5]);
});

test("a class's rate makes the region matter only if it is a region's", () => {
  expect(regionDecidesTax([rate('CA', 5), rate('CA', 0, 'books')], 'CA')).toBe(false);
  expect(regionDecidesTax([rate('CA', 5), rate('CA', 0, 'books', 'BC')], 'CA')).toBe(true);
});

test('the owner hears of a class with two rates, and of a country without a standard rate', () => {
  const problems = (...rates) => taxProblems(shop(rates)).map(({ message, wrong }) => [message, wrong]);
  expect(problems(rate('GB', 20), rate('GB', 0, 'zero'), rate('IE', 0, 'zero'))).toEqual([]);
  expect(problems(rate('GB', 20, 'normal'))).toEqual([[expect.stringContaining('no standard rate'), false]]);
  expect(problems(rate('US', 0), rate('US', 1, 'kids', 'NY'), rate('US', 2, 'Kids', 'New York'))).toEqual([
    [expect.stringContaining('two rates for "Kids"'), true],
  ]);
});

test('abroad, the home tax of each class comes off only if the owner says so', () => {
  const rates = [rate('GB', 20), rate('GB', 0, 'zero'), rate('DK', 25)];
  const lines = [line(12_000), line(1000, { taxClass: 'zero' })];
  const units = (more, country) =>
    price(shop(rates, more), lines, null, to(country)).lines.map((each) => each.price);
  const less = { pricesAbroad: 'lessHomeTax' };
  expect(units({}, 'US')).toEqual([12_000, 1000]);
  expect(units(less, 'US')).toEqual([10_000, 1000]);
  expect(units(less, 'DK')).toEqual([12_500, 1250]);
  expect(units(less, 'GB')).toEqual([12_000, 1000]);
  expect(units({ ...less, pricesIncludeTax: false }, 'US')).toEqual([12_000, 1000]);
  expect(units({ ...less, seller: DEFAULT_SETTINGS.seller }, 'DK')).toEqual([12_000, 1000]);
});

test('free delivery goes by shelf prices less the coupon, also abroad', () => {
  const settings = shop([rate('GB', 20)], { pricesAbroad: 'lessHomeTax' });
  const total = (value) =>
    price(settings, [line(12_000)], { kind: 'amount', value }, to('US', { freeAbove: 110 })).total;
  expect([total(1000), total(1001)]).toEqual([9000, 8999 + 500]);
});

const classes = fc.constantFrom('', 'zero', 'reduced');
const countries = fc.constantFrom('GB', 'DK', 'US');
const anySettings = fc
  .tuple(
    fc.array(fc.tuple(countries, fc.nat(30_000), classes)),
    fc.record({ pricesIncludeTax: fc.boolean(), pricesAbroad: fc.constantFrom('shelf', 'lessHomeTax') }),
  )
  .map(([rates, more]) =>
    shop(
      rates.map(([country, each, name]) => rate(country, each / 1000, name)),
      more,
    ),
  );
const anyLines = fc.array(
  fc.record({
    shelfPrice: fc.oneof(fc.nat(30), fc.nat(1e9)),
    quantity: fc.integer({ min: 1, max: 99 }),
    taxClass: classes,
    shippingClass: fc.constantFrom('', 'bulky'),
    weight: fc.option(fc.nat(1000)),
    covered: fc.boolean(),
  }),
  { minLength: 1, maxLength: 6 },
);
const anyCoupon = fc.option(
  fc.oneof(
    fc.record({ kind: fc.constant('percent'), value: fc.integer({ min: 1, max: 10_000 }) }),
    fc.record({ kind: fc.constant('amount'), value: fc.oneof(fc.nat(50), fc.nat(1e11)) }),
    fc.constant({ kind: 'free_delivery', value: 0 }),
  ),
);
const METHOD = {
  bands: [
    { upTo: 2000, price: 4.99 },
    { upTo: 1e6, price: 12.01 },
  ],
  surcharges: [{ shippingClass: 'bulky', price: 0.07 }],
  freeAbove: 1e6,
};

test('the lines and delivery sum to the total, for any rates, coupon and settings', () => {
  fc.assert(
    fc.property(
      anySettings,
      anyLines,
      anyCoupon,
      fc.option(countries),
      (settings, lines, coupon, country) => {
        const basket = applyTariff(settings, { lines, coupon }, country ? to(country, METHOD) : undefined);
        const priced = priceBasket(basket);
        const asListed = ({ net, tax }) => (settings.pricesIncludeTax ? net + tax : net);
        for (const [index, each] of priced.lines.entries()) {
          expect(asListed(each)).toBe(each.price * lines[index].quantity - each.discount);
          expect(Math.min(each.net, each.tax, each.discount)).toBeGreaterThanOrEqual(0);
          if (!lines[index].covered) expect(each.discount).toBe(0);
        }
        expect(sum(priced.lines, (each) => each.discount)).toBe(basket.discount);
        expect(sum(priced.delivery, asListed)).toBe(basket.deliveryPrice);
        expect(sum([...priced.lines, ...priced.delivery], ({ net, tax }) => net + tax)).toBe(priced.total);
        const added = settings.pricesIncludeTax ? 0 : priced.tax;
        expect(priced.goods - priced.discount + basket.deliveryPrice + added).toBe(priced.total);
      },
    ),
    { seed: 21, numRuns: 500 },
  );
});
