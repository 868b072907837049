import { expect, test } from 'vitest';
import { describeDays } from './delivery-days.ts';
import { deliveryOffers } from './delivery-offers.ts';
import { deliveryProblem } from './delivery-problem.ts';

const POST = {
  id: 'post',
  name: 'Post',
  countries: ['NL', 'DE'],
  bands: [
    { upTo: 10_000, price: 9 },
    { upTo: 2000, price: 4 },
  ],
  surcharges: [{ shippingClass: 'Bulky', price: 15 }],
  barredClasses: ['Battery'],
  freeAbove: 100,
};
const VAN = { id: 'van', name: 'Van', countries: ['NL'], price: 30, barredClasses: ['oil'], freeAbove: null };
const SETTINGS = { currency: 'EUR', deliveryMethods: [POST, VAN] };

const line = (name, weight, shippingClass = '', quantity = 1) => ({
  partId: name,
  name,
  weight,
  shippingClass,
  quantity,
});
const byPost = (lines, more) => deliveryOffers(SETTINGS, { lines, goods: 1000, ...more }, 'DE')[0];

test('a band includes its weight, and beyond the last there is no offer', () => {
  const prices = [null, 2000, 2001, 10_000, 10_001].map((weight) => byPost([line('Chain', weight)])?.price);
  expect(prices).toEqual([400, 400, 900, 900, undefined]);
  expect(byPost([line('Chain', 700, '', 3)]).price).toBe(900);
});

test('delivery is free from its threshold on, and says how far off that is', () => {
  const lines = [line('Chain', 1)];
  expect(byPost(lines, { goods: 9999 })).toMatchObject({ price: 400, moreForFree: 1 });
  expect(byPost(lines, { goods: 10_000 })).toMatchObject({ price: 0, moreForFree: null });
  expect(byPost(lines, { freeDelivery: true })).toMatchObject({ price: 0, moreForFree: null });
  expect(deliveryOffers(SETTINGS, { lines, goods: 1e9 }, 'NL')[1]).toMatchObject({
    price: 3000,
    moreForFree: null,
  });
});

test('a surcharge is for each unit, and is paid even when delivery is free', () => {
  const lines = [line('Exhaust', 3000, 'bulky', 2)];
  expect(byPost(lines)).toMatchObject({ price: 3900, moreForFree: null });
  expect([{ goods: 10_000 }, { freeDelivery: true }].map((more) => byPost(lines, more).price)).toEqual([
    3000, 3000,
  ]);
});

const [battery, oil, washer] = [line('Battery', 1, 'battery'), line('Oil', 1, 'OIL'), line('Washer', 1)];

test.each([
  [[washer, battery], 'DE', undefined, 'Battery cannot be sent to Germany.', ['Battery']],
  [[washer, battery], 'NL', 'post', 'Battery cannot be sent by Post.', ['Battery']],
  [
    [battery, washer, oil],
    'NL',
    undefined,
    'Battery cannot be sent by Post. Oil cannot be sent by Van.',
    ['Battery', 'Oil'],
  ],
  [
    [line('Tyre', 4000), line('Wheel', 3500, '', 2)],
    'DE',
    undefined,
    'At 11 kg this is too heavy to send to Germany, where the most is 10 kg. Wheel weighs 7 kg.',
    ['Wheel'],
  ],
  [[washer], 'FR', undefined, 'The shop does not deliver to France.', []],
])('what cannot be delivered names its cause: %#', (lines, country, method, message, partIds) => {
  expect(deliveryProblem(SETTINGS, lines, country, method)).toMatchObject({ message, partIds });
});

test('there is no problem while one method can carry it all', () => {
  expect(deliveryProblem(SETTINGS, [battery, washer], 'NL')).toBeUndefined();
});

test('an estimate is put in words', () => {
  const estimates = [
    [0, 0],
    [1, 1],
    [0, 1],
    [2, 4],
  ].map(([min, max]) => describeDays({ min, max }));
  expect(estimates).toEqual(['Same day', '1 working day', '0–1 working days', '2–4 working days']);
});
