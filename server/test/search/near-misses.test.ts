import { afterAll, expect, test } from 'vitest';
import { writeParts } from '../../src/catalogue/parts/write-parts.ts';
import { ok, openTestShop } from '../support/shop.ts';

const t = await openTestShop();
afterAll(() => t.close());

const fits = (make, model, yearFrom = null, yearTo = null) => ({
  fitment: [{ make, model, yearFrom, yearTo, note: '' }],
});
const parts = [
  ['Oil Filter', fits('BMW', 'R 1200 GS')],
  ['Front Brake Pads', fits('Yamaha', 'YZF-R1')],
  ['Piston', fits('KTM', '250 SX')],
  ['Front Disc', fits('Honda', 'CBR600RR', 2007, 2012)],
  ['Seat for CB500X', {}],
  ['Bolt 100 mm', {}],
  ['Brake Fluid DOT 4 500 ml', {}],
  ['Bearing 30205-JR', {}],
  ['Points', fits('Kawasaki', 'H1')],
  ['Bulb H1', { universal: true }],
  ['Bulb H7', { universal: true }],
  ['Lever', fits('Yamaha', 'R3')],
  ['Lever Guard R3', {}],
  ['Chain Lube Spray', { universal: true }],
  ['Sprocket 530', {}],
  ['Engine Oil 20W-50', { brand: 'Slick' }],
  ['Engine Oil 10W-40', { brand: 'Glide' }],
  ['Left Mirror', fits('Honda', 'CBR600RR', 2007, 2012)],
  ['Right Footrest', {}],
  ['Fork Oil', { universal: true }],
  ['Filter Wrench', {}],
  ['Filter Cover', {}],
  ['Filter Housing', {}],
].map(([name, more]) => ({ name, price: 1000, ...more }));
await t.db.transaction().execute((trx) => writeParts(trx, parts));

const search = (q, more) => ok(t.visitor.get('/search', { filter: { q }, ...more }));
const namesFor = async (q) => (await search(q)).parts.map(({ name }) => name);

test.each([
  'r1 oil filter',
  'oil filter r1',
  '50sx piston',
  'cbr60 disc',
  'cb50 seat',
  '10 mm bolt',
  'dot 5 fluid',
  'cbr 600 f disc',
])('%s is not taken for the start of another number or model', async (q) => {
  expect(await namesFor(q)).toEqual([]);
});

test.each([
  ['r1200 oil filter', 'Oil Filter'],
  ['bmw r12', 'Oil Filter'],
  ['cb500 seat', 'Seat for CB500X'],
  ['seat cb5', 'Seat for CB500X'],
  ['cbr600rr f', 'Front Disc'],
  ['30205-J bearing', 'Bearing 30205-JR'],
])('%s, which may be unfinished, finds %s', async (q, name) => {
  expect((await namesFor(q))[0]).toBe(name);
});

test('a model that has the whole number shuts out those that only begin with it', async () => {
  const names = await namesFor('r1');
  expect(names[0]).toBe('Front Brake Pads');
  expect(names).not.toContain('Oil Filter');
});

test("a size that is also a model's name leaves the rider her bike", async () => {
  const bike = { make: 'KTM', model: '250 SX', year: 2020 };
  expect(await search('h1 bulb', { bike })).toMatchObject({
    parts: [{ name: 'Bulb H1' }],
    understood: null,
    fitFor: bike,
  });
  for (const [q, model] of [
    ['h1 points', 'H1'],
    ['kawasaki h1 bulb', 'H1'],
    ['r3 lever', 'R3'],
    ['r3 chain lube', 'R3'],
  ])
    expect((await search(q, { bike })).fitFor.model, q).toBe(model);
});

test.each(['530 chain', 'chain 530', 'r1 rear brake pads', 'rear disc', '2009 cbr600rr right mirror'])(
  '%s is not loosened into another thing, or one for the other side',
  async (q) => expect(await namesFor(q)).toEqual([]),
);

test.each([
  ['glide 20w50', 'Engine Oil 20W-50'],
  ['front sprocket 530', 'Sprocket 530'],
])('%s is loosened into %s', async (q, name) => {
  expect(await namesFor(q)).toEqual([name]);
});

test('a short year beside a model is read as one, and the answer says so', async () => {
  expect(await search('08 cbr600rr disc')).toMatchObject({
    parts: [{ name: 'Front Disc', fit: { state: 'fits' } }],
    loosened: { searchedFor: '2008 cbr600rr disc', leftOut: [] },
  });
  expect((await search('cbr600rr ’11 disc')).fitFor.year).toBe(2011);
  for (const q of ['04 cbr600rr disc', 'cbr600rr 11 disc', '08 disc'])
    expect(await namesFor(q), q).toEqual([]);
});
