import { expect, test } from 'vitest';
import { refused, sharedShop } from '../coupons/support.ts';
import { ok } from '../support/shop.ts';
import { ADDRESS, TRADING } from '../support/trading.ts';

const POST = {
  id: 'post',
  name: 'Post',
  countries: ['DE', 'NL', 'CH', 'US'],
  bands: [
    { upTo: 2000, price: 4 },
    { upTo: 10_000, price: 9 },
  ],
  surcharges: [{ shippingClass: 'bulky', price: 15 }],
  barredClasses: ['battery'],
  days: { min: 2, max: 4 },
  freeAbove: 500,
};
const t = sharedShop({
  ...TRADING,
  pricesAbroad: 'lessHomeTax',
  taxRates: [...TRADING.taxRates, { country: 'US', region: 'CA', rate: 7.25 }],
  deliveryMethods: [POST],
});
const to = (country) => ({ method: 'post', address: { ...ADDRESS, country } });
const COLLECTION = { id: 'collection', name: 'Collection', price: 0, days: null, moreForFree: null };

test("without an address the quote offers what goes to the shop's country, and totals a collection", async () => {
  expect(await t.quote([await t.line({ price: 100, weight: 1500 }, 2)])).toMatchObject({
    country: 'NL',
    deliveryOptions: [{ id: 'post', name: 'Post', price: 9, days: POST.days, moreForFree: 300 }, COLLECTION],
    delivery: null,
    deliveryProblem: null,
    grandTotal: 200,
  });
});

test('a country is enough for a total, unless its region decides the tax', async () => {
  const lines = [await t.line({ price: 121 })];
  const quote = (address) => t.quote(lines, { delivery: { method: 'post', address } });
  expect(await quote({ country: 'DE' })).toMatchObject({
    delivery: { id: 'post', price: 4 },
    grandTotal: 123,
  });
  expect((await quote({ country: 'US' })).deliveryProblem.code).toBe('region_needed');
  expect(await quote({ country: 'US', region: 'CA' })).toMatchObject({
    deliveryProblem: null,
    grandTotal: 111.25,
  });
  expect(await quote({ country: 'FR' })).toMatchObject({
    delivery: null,
    deliveryProblem: { code: 'no_such_delivery' },
  });
});

test('the quote, the refusal and the options of an order name the part that cannot be delivered', async () => {
  const lines = [await t.line(), await t.line({ name: 'Gel Battery', shippingClass: 'Battery' })];
  const deliveryProblem = {
    code: 'cannot_deliver',
    message: 'Gel Battery cannot be sent to Germany.',
    partIds: [lines[1].partId],
  };
  expect(await t.quote(lines, { delivery: to('DE') })).toMatchObject({
    deliveryOptions: [COLLECTION],
    deliveryProblem,
  });
  const refusal = refused('cannot_deliver', 'Gel Battery');
  expect(await t.place(lines, { delivery: to('DE') })).toMatchObject(refusal);
  const { _id } = await t.placed(lines);
  expect(await ok(t.customer.get(`/order/${_id}/delivery?country=DE`))).toMatchObject([{ deliveryProblem }]);
  expect(await t.customer.put(`/order/${_id}/delivery`, to('DE'))).toMatchObject(refusal);
});

test('a change of delivery, there and back, prices the order as it was placed', async () => {
  const fields = { price: 150, breaks: [{ quantity: 2, price: 121 }], weight: 1500, shippingClass: 'bulky' };
  const line = await t.line(fields, 2);
  await t.addCoupon('TEN', { amount: 10, minimum: 242 });
  const placed = await t.placed([line], { coupon: 'TEN', delivery: to('NL') });
  expect(placed).toMatchObject({ grandTotal: 242 - 10 + 9 + 30, delivery: { days: POST.days } });

  const edits = { price: 1, breaks: [], weight: 99_000, shippingClass: 'battery', taxClass: 'zero' };
  await ok(t.admin.put(`/parts/${line.partId}`, edits));
  const change = (choice) => ok(t.customer.put(`/order/${placed._id}/delivery`, choice));
  expect(await change(to('CH'))).toMatchObject({
    lines: [{ price: 100 }],
    totalPrice: 200,
    discount: 10,
    tax: 0,
    grandTotal: 229,
  });
  expect(await change(to('DE'))).toMatchObject({ lines: [{ price: 119, taxRate: 19 }], grandTotal: 267 });
  expect(await change({ method: 'collection' })).toMatchObject({ grandTotal: 232, delivery: { days: null } });
  const { lines, taxes, grandTotal } = placed;
  expect(await change(to('NL'))).toMatchObject({ lines, taxes, grandTotal });
});

test('a program that sends the list price is charged the lower one, and any lower price is refused', async () => {
  const line = await t.line({ price: 150, sale: { price: 121 } }, 2);
  expect(await t.placed([{ ...line, price: 150 }], { totalPrice: 300 })).toMatchObject({ grandTotal: 242 });
  expect(await t.placed([{ ...line, price: 100 }], { totalPrice: 200, delivery: to('CH') })).toMatchObject({
    totalPrice: 200,
  });
  for (const price of [120.99, 150.01])
    expect(await t.place([{ ...line, price }])).toMatchObject(refused('price_changed', 'now $121.00'));
  expect(await t.place([line], { totalPrice: 241.99 })).toMatchObject(
    refused('price_changed', 'now $242.00'),
  );
});

test.each([
  [{ bands: [] }, /price is required/],
  [{ bands: [POST.bands[0], POST.bands[0]] }, /one price for each weight/],
  [{ bands: [{ upTo: 1, price: 1.001 }] }, /amounts of Post must have at most 2 decimals/],
  [
    { surcharges: [...POST.surcharges, { shippingClass: 'BULKY', price: 1 }] },
    /one price for each shipping class/,
  ],
  [{ days: { min: 3, max: 2 } }, /days.max must not be less/],
])('a method with %j is refused', async (fields, message) => {
  expect(await t.admin.put('/settings', { deliveryMethods: [{ ...POST, ...fields }] })).toMatchObject({
    status: 400,
    body: { message: expect.stringMatching(message) },
  });
});
