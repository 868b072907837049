import { expect, test } from 'vitest';
import { storeSettings } from '../../src/platform/settings/settings.ts';
import { ok } from '../support/shop.ts';
import { shopInTheStates, US_ADDRESS, usRates, usSeller } from '../support/states.ts';

const refusal = (message) => ({ status: 400, body: { message: expect.stringMatching(message) } });
const collectionTax = async (t) => (await ok(t.visitor.post('/basket/quote', { lines: t.lines }))).tax;

test("codes and names mean the same in rates, addresses and the seller's details", async () => {
  const t = await shopInTheStates();
  const taxes = [];
  for (const region of ['CA', 'California', 'us-ca', 'FL', 'florída', 'Oregon'])
    taxes.push(await t.taxTo(region));
  expect(taxes).toEqual([7.25, 7.25, 7.25, 6, 6, 0]);
  expect(await collectionTax(t)).toBe(6);
  await ok(t.admin.put('/settings', { seller: usSeller('California') }));
  expect(await collectionTax(t)).toBe(7.25);
});

test("an address keeps its spelling, and the tax export has the rate's", async () => {
  const t = await shopInTheStates();
  const order = await t.pay((await ok(t.orderTo('california'))).insertedId);
  expect(order.delivery.address.region).toBe('california');
  const day = order.invoices[0].date;
  expect(await ok(t.admin.get(`/reports/tax.csv?from=${day}&to=${day}`))).toContain(',US,CA,');
});

test.each([
  ['', /the tax depends on the state, and none is given/],
  ['Calfornia', /"Calfornia" is not a known one/],
])('the state "%s" is refused wherever it would decide the tax', async (region, message) => {
  const t = await shopInTheStates();
  const id = await t.placeOrder(t.lines[0].partId);
  const delivery = t.delivery(region);
  for (const answer of [
    await t.orderTo(region),
    await t.admin.post('/order/counter', { custName: 'Walk-in', lines: t.lines, delivery }),
    await t.customer.get(`/order/${id}/delivery?country=US&region=${region}`),
    await t.customer.put(`/order/${id}/delivery`, delivery),
  ])
    expect(answer).toMatchObject(refusal(message));
  expect(await ok(t.admin.get('/order'))).toMatchObject([{ _id: id, delivery: { chosen: false } }]);
});

test('where no region decides the tax, the API takes any region, postcode and phone', async () => {
  const t = await shopInTheStates();
  const address = { ...US_ADDRESS, country: 'GB', region: 'Middlesex', postalCode: '?' };
  await ok(
    t.customer.post('/order', { lines: t.lines, phone: 'abc', delivery: { method: 'post', address } }),
  );
  await ok(t.admin.put('/settings', { taxRates: usRates({ '': 5, CA: 5 }) }));
  expect([await t.taxTo(''), await t.taxTo('Nowhere')]).toEqual([5, 5]);
});

test('a rate for a region that is not listed goes on matching, with a warning', async () => {
  const t = await shopInTheStates();
  const { warnings } = await ok(t.admin.put('/settings', { taxRates: usRates({ 'Bay Area': 9, CA: 7.25 }) }));
  expect(warnings).toEqual([expect.stringContaining('no listed region "Bay Area"')]);
  expect([await t.taxTo('bay area'), await t.taxTo('CA')]).toEqual([9, 7.25]);
});

test('two rates for one region are refused if they differ, unless they were stored before', async () => {
  const t = await shopInTheStates();
  const save = (rates) => t.admin.put('/settings', { taxRates: usRates(rates) });
  expect(await save({ CA: 7, California: 8 })).toMatchObject(refusal(/California has two rates/));
  expect((await ok(save({ CA: 7, California: 7 }))).warnings).toEqual([expect.stringContaining('two rates')]);

  await storeSettings(t.db, { taxRates: usRates({ CA: 7, California: 8 }) });
  expect([await t.taxTo('ca'), await t.taxTo('california')]).toEqual([7, 8]);
  const saved = await ok(t.admin.put('/settings', { ...(await ok(t.admin.get('/settings'))), lowStock: 9 }));
  expect(saved).toMatchObject({ lowStock: 9, warnings: [expect.stringContaining('two rates')] });
});

test('the owner is stopped when her own region leaves the tax open, and her customer is not', async () => {
  const t = await shopInTheStates();
  for (const region of ['', 'Flordia'])
    expect(await t.admin.put('/settings', { seller: usSeller(region) })).toMatchObject(
      refusal(/your own region/),
    );
  await ok(t.admin.put('/settings', { seller: usSeller(''), taxRates: [] }));
  expect(await t.admin.put('/settings', { taxRates: usRates({ FL: 6 }) })).toMatchObject(
    refusal(/your own region/),
  );

  await storeSettings(t.db, { seller: usSeller('Flordia'), taxRates: usRates({ FL: 6 }) });
  expect(await t.order(await t.placeOrder(t.lines[0].partId))).toMatchObject({ grandTotal: 100 });
  const saved = await ok(t.admin.put('/settings', { seller: { ...usSeller('Flordia'), name: 'Renamed' } }));
  expect(saved.warnings).toEqual([expect.stringContaining('"Flordia" is not a known one')]);
});

test('invisible marks are dropped from pasted numbers and e-mail addresses, and stay in names', async () => {
  const t = await shopInTheStates();
  const marked = (text) => `\u202a${text}\u200b\u202c`;
  const name = 'علی\u200cرضا';
  const address = { ...US_ADDRESS, name, region: marked('CA'), postalCode: marked('95014') };
  const { insertedId: id } = await ok(
    t.admin.post('/order/counter', {
      custName: name,
      email: marked('rider@example.com'),
      phone: marked('555 0100'),
      lines: t.lines,
      delivery: { method: 'post', address },
    }),
  );
  await t.pay(id);
  expect(await ok(t.admin.post(`/order/${id}/ship`, { trackingNumber: marked('T1') }))).toMatchObject({
    custName: name,
    email: 'rider@example.com',
    phone: '555 0100',
    tax: 7.25,
    delivery: { trackingNumber: 'T1', address: { name, postalCode: '95014' } },
  });
});
