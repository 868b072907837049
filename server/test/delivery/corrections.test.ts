import { expect, test } from 'vitest';
import { storeSettings } from '../../src/platform/settings/settings.ts';
import { lettersTo } from '../support/letters.ts';
import { ok } from '../support/shop.ts';
import { shopInTheStates, US_ADDRESS, usRates } from '../support/states.ts';
import { ADDRESS, shopWithDelivery } from '../support/trading.ts';

const corrections = (order) => order.events.filter(({ type }) => type.endsWith('_corrected'));
const correctionLetters = async (t) =>
  (await lettersTo(t.db, t.customer.email)).filter(({ subject }) => subject.includes('corrected'));

test("a paid order's address is corrected once, with history and mail, and its invoice stays", async () => {
  const t = await shopWithDelivery();
  const address = { ...ADDRESS, line1: 'Sample Street 11' };
  const correct = () => t.admin.put(`/order/${t.id}/address`, { address });
  const invoice = () => ok(t.customer.get(`/order/${t.id}/invoices/INV-000001`));
  expect(await correct()).toMatchObject({ status: 409, body: { code: 'wrong_state' } });
  await t.pay(t.id);
  const issued = await invoice();

  await ok(correct());
  const order = await ok(correct());
  expect(order).toMatchObject({ grandTotal: 100, tax: 17.35, delivery: { address } });
  expect(corrections(order)).toMatchObject([
    {
      type: 'address_corrected',
      by: t.admin.name,
      note: 'Now Sample Street 11. It was Sample Street 1.',
    },
  ]);
  expect(await correctionLetters(t)).toMatchObject([{ text: expect.stringContaining('Sample Street 11') }]);
  expect(await invoice()).toEqual(issued);
  expect(await ok(t.customer.get('/me/address'))).toMatchObject({ address });

  const abroad = { address: { ...address, country: 'DE' }, keepTax: true };
  expect((await t.admin.put(`/order/${t.id}/address`, abroad)).body.code).toBe('country_differs');
});

test('a correction to a region with another rate must be confirmed, and says so in the history', async () => {
  const t = await shopInTheStates();
  const { insertedId: id } = await ok(t.orderTo('CA'));
  await t.pay(id);
  const correct = (region, keepTax) =>
    t.admin.put(`/order/${id}/address`, { address: { ...US_ADDRESS, region }, keepTax });
  await ok(correct('California'));
  expect((await correct('Calfornia', true)).status).toBe(400);
  const difference = 'The tax at the new address is 6%, but 7.25% was invoiced.';
  expect(await correct('FL')).toMatchObject({
    status: 409,
    body: { code: 'tax_differs', message: expect.stringContaining(difference) },
  });
  const order = await ok(correct('FL', true));
  expect(order).toMatchObject({ tax: 7.25, grandTotal: 107.25, delivery: { address: { region: 'FL' } } });
  expect(corrections(order).at(-1).note).toContain(difference);
});

test('a correction to a region that is taxed apart at the same rate must be confirmed too', async () => {
  const t = await shopInTheStates();
  await storeSettings(t.db, { taxRates: usRates({ Florida: 6, MI: 6, OR: 0 }) });
  const correct = async (from, ...steps) => {
    const { insertedId: id } = await ok(t.orderTo(from));
    await t.pay(id);
    let answer;
    for (const [region, keepTax] of steps)
      answer = await t.admin.put(`/order/${id}/address`, { address: { ...US_ADDRESS, region }, keepTax });
    return answer.body;
  };
  const difference = 'the tax export keeps this order under Florida';
  expect(await correct('FL', ['MI'])).toMatchObject({
    code: 'tax_differs',
    message: expect.stringContaining(difference),
  });
  expect(corrections(await correct('FL', ['MI', true]))[0].note).toContain(difference);
  expect((await correct('FL', ['MI', true], ['FL'])).delivery.address.region, 'put back').toBe('FL');
  expect((await correct('OR', ['TX'])).delivery.address.region, 'no tax').toBe('TX');
});

test('an address from before its region decided the tax can still have its street corrected', async () => {
  const t = await shopInTheStates();
  await storeSettings(t.db, { taxRates: [] });
  const { insertedId: id } = await ok(t.orderTo(''));
  await t.pay(id);
  await storeSettings(t.db, { taxRates: usRates({ CA: 7.25 }) });
  const address = { ...US_ADDRESS, line1: '2 Sample Street' };
  expect(await ok(t.admin.put(`/order/${id}/address`, { address }))).toMatchObject({ delivery: { address } });
});

test('a corrected phone is what the order is found by', async () => {
  const t = await shopWithDelivery();
  const order = await ok(t.admin.put(`/order/${t.id}/phone`, { phone: '555 0177\u202c' }));
  expect(order.phone).toBe('555 0177');
  expect(corrections(order)).toMatchObject([{ note: 'Now 555 0177. It was 555 0100.' }]);
  const found = async (q) => (await ok(t.admin.get('/order', { filter: { q } }))).length;
  expect([await found('5550177'), await found('5550100'), await found('mirror')]).toEqual([1, 0, 1]);
});

test.each([
  ['', { trackingNumber: 'B 2' }, 'https://post.example/t/B%202'],
  ['https://A1.example/A1x?id=A1&l=en', { trackingNumber: 'B2' }, 'https://A1.example/A1x?id=B2&l=en'],
  ['https://short.example/xyz', { trackingNumber: 'B2' }, 'https://post.example/t/B2'],
  ['', { trackingNumber: 'A1', trackingUrl: 'https://other.example/A1' }, 'https://other.example/A1'],
  ['', { trackingNumber: '' }, ''],
])(
  'shipped as A1 with the link "%s", the correction %j links to "%s"',
  async (shippedUrl, body, trackingUrl) => {
    const t = await shopWithDelivery();
    const correct = () => t.admin.put(`/order/${t.id}/tracking`, body);
    await t.pay(t.id);
    expect((await correct()).status).toBe(409);
    await ok(t.admin.post(`/order/${t.id}/ship`, { trackingNumber: 'A1', trackingUrl: shippedUrl }));

    await ok(correct());
    const order = await ok(correct());
    expect(order.delivery).toMatchObject({ trackingNumber: body.trackingNumber, trackingUrl });
    expect(corrections(order)).toMatchObject([
      { type: 'tracking_corrected', note: expect.stringMatching(/It was .*A1/) },
    ]);
    expect(await correctionLetters(t)).toMatchObject([
      { text: expect.stringContaining(trackingUrl || 'disregard') },
    ]);
  },
);
