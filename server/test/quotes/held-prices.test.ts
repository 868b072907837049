import { expect, test } from 'vitest';
import { advanceClock, ok, testShop } from '../support/shop.ts';
import { setTerms, workshop } from '../support/trade.ts';
import { ADDRESS, TRADING } from '../support/trading.ts';
import { holderOf, one, order, quoteOf, refusal } from './support.ts';

const HOUR = 3_600_000;
const FITTING = { name: 'Fitting', quantity: 2, price: 30 };
const BY_POST = { method: 'post', address: ADDRESS };

async function tradingShop(settings = {}) {
  const t = await testShop();
  await ok(t.admin.put('/settings', { ...TRADING, ...settings }));
  const lever = await t.addPart({ name: 'Lever', price: 45 });
  return { ...t, lever, orderOf: async (quote) => t.order((await ok(order(t.admin, quote))).insertedId) };
}

test('a quote reserves nothing, and holds its total whatever becomes of prices, groups and delivery', async () => {
  const t = await tradingShop();
  const [mirror, seal] = [
    await t.addPart({ name: 'Mirror', price: 20 }),
    await t.addPart({ name: 'Seal', price: 5 }),
  ];
  const { insertedId: priceGroupId } = await ok(
    t.admin.post('/price-groups', { name: 'Workshops', percent: 10 }),
  );
  const buyer = await workshop(t, { priceGroupId });
  const lines = [
    ...one(t.lever),
    ...one(mirror),
    { partId: seal, quantity: 2, ownPrice: { price: 3, reason: 'Old stock' } },
  ];
  const quote = await quoteOf(t, lines, { userId: buyer.id, extras: [FITTING], delivery: BY_POST });
  expect(quote).toMatchObject({ number: 'Q-00001', state: 'open', email: buyer.email, grandTotal: 130.5 });
  expect(await t.part(t.lever)).toMatchObject({ reserved: 0 });
  await ok(buyer.put('/me/prices', { showsNet: true }));
  expect(await ok(buyer.get(`/quotes/${quote._id}`))).toMatchObject({
    lines: [{ price: 33.47 }, { price: 14.88 }, { price: 2.48, total: 4.96 }, { total: 49.59 }],
    totalPrice: 102.9,
    delivery: { price: 4.96 },
    taxes: [{ tax: 22.64 }],
    taxIncluded: false,
    grandTotal: 130.5,
  });

  await ok(t.admin.put(`/parts/${t.lever}`, { price: 90 }));
  await ok(t.admin.put(`/parts/${mirror}`, { sale: { price: 2 } }));
  await setTerms(t, buyer, { priceGroupId: null });
  await ok(t.admin.put('/settings', { deliveryMethods: [], pricesIncludeTax: false }));

  const placed = await t.orderOf(quote);
  expect(placed).toMatchObject({
    grandTotal: 130.5,
    taxes: quote.taxes,
    delivery: { name: 'Post', price: 6 },
  });
  expect(placed.lines.map(({ price }) => price)).toEqual([40.5, 18, 3, 30]);
  expect(placed.events[0]).toMatchObject({ type: 'placed', note: 'From quote Q-00001' });
  expect(await t.part(t.lever)).toMatchObject({ reserved: 1 });
  for (const path of [`/quotes/${quote._id}`, `/order/${placed._id}`]) {
    expect(JSON.stringify(await ok(t.admin.get(path)))).toContain('Old stock');
    expect(JSON.stringify(await ok(buyer.get(path)))).not.toContain('Old stock');
  }
});

test("it lasts through its last day in the shop's time zone, and is then renewed once at today's prices", async () => {
  const t = await tradingShop({ timeZone: 'Asia/Tokyo', quoteDays: 2 });
  const [first, second] = [
    await quoteOf(t, one(t.lever)),
    await quoteOf(t, one(t.lever), { extras: [FITTING] }),
  ];
  await ok(t.admin.put(`/parts/${t.lever}`, { price: 50 }));
  const midnight = Date.parse(`${first.lastDay}T24:00+09:00`);
  expect(Math.floor((midnight - Date.now()) / (24 * HOUR))).toBe(2);

  advanceClock(midnight - Date.now() - 60_000);
  expect(await t.orderOf(first)).toMatchObject({ grandTotal: 45 });
  advanceClock(60_000);
  expect(await order(holderOf(t, second), second)).toMatchObject(refusal(409, 'quote_expired'));
  const listed = async (state) =>
    (await ok(t.admin.get('/quotes', { filter: { state } }))).map(({ _id }) => _id);
  expect([await listed('open'), await listed('expired'), await listed('ordered')]).toEqual([
    [],
    [second._id],
    [first._id],
  ]);

  const renew = (who, { _id }) => who.post(`/quotes/${_id}/renew`);
  expect(await renew(await t.user('staff'), second)).toMatchObject({ status: 403 });
  expect(await renew(t.admin, first)).toMatchObject(refusal(409, 'quote_ordered'));
  const [made, again] = await Promise.all([1, 2].map(() => ok(renew(t.admin, second))));
  expect(again).toEqual(made);
  expect(await ok(t.admin.get(`/quotes/${made.insertedId}`))).toMatchObject({
    state: 'open',
    grandTotal: 110,
    replaces: { number: second.number },
  });
  expect(await order(t.admin, second)).toMatchObject(refusal(409, 'quote_replaced'));
});

test("an order has today's tax, so a change of tax stops a quote only if it would change the total", async () => {
  const t = await tradingShop();
  const inclusive = await quoteOf(t, one(t.lever));
  const abroad = await workshop(t, { vatNumber: 'DE123456789', vatChecked: true });
  const toGermany = { userId: abroad.id, delivery: { ...BY_POST, address: { ...ADDRESS, country: 'DE' } } };
  const [untaxed, unchecked] = [
    await quoteOf(t, one(t.lever), toGermany),
    await quoteOf(t, one(t.lever), toGermany),
  ];
  expect(await t.orderOf(untaxed)).toMatchObject({
    reverseCharge: true,
    tax: 0,
    grandTotal: untaxed.grandTotal,
  });
  await setTerms(t, abroad, { vatChecked: false });
  await ok(t.admin.put('/settings', { pricesIncludeTax: false }));
  const exclusive = await quoteOf(t, one(t.lever));
  await ok(t.admin.put('/settings', { taxRates: [{ country: 'NL', rate: 25 }] }));

  expect(await t.orderOf(inclusive)).toMatchObject({ grandTotal: 45, tax: 9 });
  for (const quote of [exclusive, unchecked])
    expect(await order(t.admin, quote)).toMatchObject(refusal(409, 'tax_changed'));
});

test('a part that is short or gone, or another currency, stops the order and leaves the quote open', async () => {
  const t = await tradingShop();
  const quote = await quoteOf(t, one(t.lever, 12));
  const shown = () => ok(t.admin.get(`/quotes/${quote._id}`));
  expect(quote.obstacle).toEqual({ code: 'not_available', message: 'Lever is short: 11 of 12 in stock.' });
  expect(await order(t.admin, quote)).toMatchObject(refusal(409, 'not_available'));

  await ok(t.admin.put(`/parts/${t.lever}`, { backorder: true, leadDays: 4 }));
  expect(await shown()).toMatchObject({ obstacle: null, lines: [{ waiting: 1, leadDays: 4 }] });
  expect(await order(t.admin, quote, { waiting: [0] })).toMatchObject(refusal(409, 'more_waiting'));

  await ok(t.admin.put('/settings', { currency: 'JPY' }));
  expect(await order(t.admin, quote)).toMatchObject(refusal(409, 'currency_changed'));
  const { insertedId: _id } = await ok(t.admin.post(`/quotes/${quote._id}/renew`));
  expect(await shown()).toMatchObject({ state: 'replaced', currency: quote.currency, grandTotal: 540 });

  await ok(t.admin.delete(`/parts/${t.lever}`));
  expect(await ok(t.admin.get(`/quotes/${_id}`))).toMatchObject({
    state: 'open',
    currency: 'JPY',
    obstacle: { code: 'not_for_sale', message: 'Lever is no longer for sale.' },
  });
  expect(await ok(t.admin.get('/order'))).toEqual([]);
});
