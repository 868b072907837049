import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addImport } from '../../src/office/imports/import-records.ts';
import { cardShop } from '../support/card-shop.ts';
import { ok } from '../support/shop.ts';
import { setTerms } from '../support/trade.ts';
import { ADDRESS, TRADING } from '../support/trading.ts';

const SEED = 20_270_101;
const CALLS_A_ROUTE = 50;

// Values that mean something to the shop, by field name, so that input gets past the checks and into the work.
const ids = ['1', '2', '3', '4', '5', '6'];
const KNOWN = {
  ...Object.fromEntries(
    [
      'id',
      'partId',
      'line',
      'lineId',
      'enquiryId',
      'userId',
      'problemId',
      'supersededBy',
      'supplierId',
      'shipmentId',
      'orderId',
      'orderIds',
    ].map((name) => [name, ids]),
  ),
  email: ['customer2@example.com', 'new@example.com'],
  method: ['post', 'collection', 'card', 'offline'],
  country: ['NL', 'DE', 'FR'],
  img: ['/a.svg'],
  image: ['/a.svg'],
  make: ['Honda'],
  model: ['CBR600RR', 'CBR 600 RR', 'PC40', 'CB500'],
  number: ['INV-000001'],
  from: ['0000-01-01', '2027-01-01'],
  to: ['2027-01-01', '9999-12-31'],
  code: ['SKU-1', '1004'],
  expectedOn: ['2099-01-01', '9999-12-31'],
  timeZone: ['Asia/Tokyo'],
  range: ['[0,3]', '[999999999,1000000000]'],
  sort: ['["_id","DESC"]', '["name","ASC"]', '["createdAt","ASC"]'],
  filter: [
    '{"q":"a%_\\\\ \\"é"}',
    '{"_id":[]}',
    '{"inStock":false,"make":"Honda","year":2009}',
    '{"stage":"problems"}',
  ],
  bike: ['{"make":"Honda","model":"CBR600RR"}'],
};

const bad = fc.oneof(
  fc.constantFrom(
    null,
    '',
    ' ',
    '\0',
    'a\ud800',
    '-0',
    '1e3',
    -1,
    0,
    1.5,
    1e99,
    2 ** 31,
    2 ** 53,
    true,
    [],
    {},
    '__proto__',
    "' or 1=1 --",
    'ﷺ'.repeat(60),
    'x'.repeat(3000),
  ),
  fc.jsonValue({ maxDepth: 2, stringUnit: 'binary' }),
);

/** Input that follows a JSON schema, with any piece of it now and then replaced by something bad. */
function inputFor(schema, name) {
  return fc.oneof({ weight: 12, arbitrary: goodFor(schema, name) }, { weight: 1, arbitrary: bad });
}

/** Half have at most one optional field: with all of them, a large object hardly ever passes its checks. */
function objectOf(properties, required) {
  const withFields = (keys) =>
    fc.record(Object.fromEntries(keys.map((key) => [key, inputFor(properties[key], key)])), {
      requiredKeys: required,
    });
  const keys = Object.keys(properties);
  if (keys.length === required.length) return withFields(keys);
  const optional = keys.filter((key) => !required.includes(key));
  return fc.oneof(withFields(keys), fc.oneof(...optional.map((key) => withFields([...required, key]))));
}

function goodFor(schema, name) {
  const {
    type,
    properties = {},
    required = [],
    minimum = -1e9,
    maximum = 1e9,
    minLength = 0,
    maxLength = 30,
  } = schema;
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return fc.oneof(...choices.map((each) => goodFor(each, name)));
  if (schema.enum || 'const' in schema) return fc.constantFrom(...(schema.enum ?? [schema.const]));
  switch ([type].flat()[0]) {
    case 'object':
      return objectOf(properties, required);
    case 'array':
      return fc.array(inputFor(schema.items ?? {}, name), { minLength: schema.minItems ?? 0, maxLength: 3 });
    case 'integer':
    case 'number':
      return fc.constantFrom(minimum, Math.max(minimum, 1), Math.max(minimum, 2), maximum);
    case 'boolean':
      return fc.boolean();
    case 'null':
      return fc.constant(null);
    default:
      return KNOWN[name]
        ? fc.constantFrom(...KNOWN[name])
        : fc.string({ unit: 'grapheme', minLength, maxLength: Math.min(maxLength, 12) });
  }
}

function callsTo(path, { parameters = [], requestBody }) {
  const schemaOf = (place) => {
    const here = parameters.filter((each) => each.in === place);
    return {
      type: 'object',
      properties: Object.fromEntries(here.map(({ name, schema }) => [name, schema])),
      required: here.filter((each) => each.required).map(({ name }) => name),
    };
  };
  const body = requestBody?.content['application/json']?.schema;
  const text = (value) => (typeof value === 'string' ? value : JSON.stringify(value)).toWellFormed();
  return fc
    .record({
      params: goodFor(schemaOf('path')),
      query: goodFor(schemaOf('query')),
      body: body ? inputFor(body) : fc.constant(undefined),
    })
    .map(({ params, query, body }) => ({
      url: `${path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(text(params[name])))}?${new URLSearchParams(Object.entries(query).map(([name, value]) => [name, text(value)]))}`,
      body: JSON.stringify(body),
    }));
}

/** Gives the warehouse's routes something to work on. */
async function fillWarehouse(t) {
  const post = async (path, body) => (await ok(t.admin.post(path, body))).insertedId;
  await ok(t.admin.put('/parts/1', { sku: 'SKU-1' }));
  const lines = ids.map((partId) => ({ partId, quantity: 5 }));
  for (const id of ids) {
    const supplierId = await post('/suppliers', { name: `Sample ${id}`, email: 'orders@example.com' });
    await post('/purchase-orders', { supplierId, lines });
    await post('/stocktakes', {});
    await post('/quotes', { custName: 'Test Rider', email: 'rider@example.com', lines });
    await post('/price-groups', { name: `Sample ${id}`, percent: 10 });
    await post('/receipts', { lines });
    await post('/kits', {
      name: 'Service',
      fitment: [{ make: 'Honda', model: 'CBR600RR' }],
      lines: [{ partId: id }],
    });
    await post('/diagrams', { name: 'Clutch', image: '/a.svg', items: [{ ref: '1', partId: id }] });
  }
  await post('/order/2/shipments', { lines: [{ lineId: '2', quantity: 2 }] });
  for (const _ of [1, 2])
    await post('/order/2/returns', { lines: [{ lineId: '2', quantity: 1 }], reason: 'damaged' });
  const delivery = { method: 'post', address: ADDRESS };
  const parcel = await post('/order/counter', {
    lines,
    custName: 'Test Rider',
    phone: '',
    delivery,
    payment: 'paid',
  });
  await post('/rounds', { orderIds: [parcel] });
}

test('no input, good or bad, to any route gives a 500', async () => {
  const t = await cardShop({ settings: { ...TRADING, tradeAccounts: true }, part: { maxqty: 1000 } });
  await t.payByCard();
  for (const _ of ids.slice(1)) await t.placeOrder(await t.addPart({ maxqty: 1000 }), 3);
  for (const id of ['2', '3']) await t.pay(id);
  await fillWarehouse(t);
  await setTerms(t, t.customer, { creditLimit: 1000 });
  for (const _ of ids) await ok(t.admin.post(`/user/payments/${t.customer.email}`, { amount: 100 }));
  for (const id of ids) await ok(t.customer.post('/enquiries', { lines: [`XYZ-${id}`] }));
  for (const id of ids) await addImport(t.db, `${id}.csv`, {}, null);

  const { paths } = await ok(t.visitor.get('/openapi.json'));
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ method: method.toUpperCase(), path, operation })),
  );
  // What removes things goes last, so that the others have something to work on.
  const removes = ({ method, path }) => Number(method === 'DELETE' || path.endsWith('/trading'));
  const reached = new Set();
  for (const { method, path, operation } of routes.toSorted((a, b) => removes(a) - removes(b))) {
    const admin = await t.user('admin');
    const calls = fc.sample(callsTo(path, operation), { seed: SEED, numRuns: CALLS_A_ROUTE, unbiased: true });
    // Reading the same address again shows nothing new, and each export starts a process.
    const distinct = method === 'GET' ? new Map(calls.map((call) => [call.url, call])).values() : calls;
    for (const { url, body } of distinct) {
      const answer = await admin.call(method, url, body, {
        headers: body && { 'content-type': 'application/json' },
      });
      expect(answer.status, `${method} ${url} ${body}: ${t.logs.at(-1)}`).toBeLessThan(500);
      if (answer.status >= 400)
        expect(answer.body).toEqual({ code: expect.any(String), message: expect.any(String) });
      else reached.add(`${method} ${path}`);
    }
  }
  expect(reached.size, 'routes that accepted some input').toBeGreaterThan(routes.length * 0.7);
});
