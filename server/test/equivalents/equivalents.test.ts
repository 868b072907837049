import { expect, test } from 'vitest';
import { writeParts } from '../../src/catalogue/parts/write-parts.ts';
import { apply } from '../imports/support.ts';
import { fileShop, ok } from '../support/shop.ts';
import { workshop } from '../support/trade.ts';

const t = await fileShop();

const BIKE = { make: 'Honda', model: 'CBR600RR', year: 2009 };
const FITMENT = [{ make: 'Honda', model: 'CBR600RR' }];
const add = (name, numbers, more) => t.addPart({ name, numbers, minqty: 0, maxqty: 10, price: 10, ...more });
const equivalents = (id, query) => ok(t.visitor.get(`/parts/${id}/equivalents`, query));
const namesFor = async (id) => (await equivalents(id)).map(({ name }) => name);
const strike = (id, other, struck) => t.admin.put(`/parts/${id}/matches/${other}`, { struck });

test('parts that share a number in any spelling are listed once, by stock and then by fit', async () => {
  const own = await add('Own', ['15410-MFJ-D01', '15410-MCJ-505']);
  await add('Sold out', ['15410MFJD01'], { maxqty: 0, fitment: FITMENT });
  await add('Special', ['15410 mfj d01'], { maxqty: 0, backorder: true });
  await add('Other bike', ['15410-MCJ-505'], { fitment: [{ make: 'Yamaha', model: 'R6' }] });
  await add('Fitting', ['15410-mcj-505', '15410.MFJ.D01'], { fitment: FITMENT });
  const genuine = await add('Genuine', [], { sku: '15410-MFJ-D01' });
  const hidden = await add('Hidden', ['15410-MFJ-D01'], { hidden: true });
  await ok(t.admin.delete(`/parts/${await add('Deleted', ['15410-MFJ-D01'])}`));

  const found = await equivalents(own, { bike: BIKE });
  expect(found.map(({ name, sharedNumber, fit }) => [name, sharedNumber, fit.state])).toEqual([
    ['Fitting', '15410-MFJ-D01', 'fits'],
    ['Genuine', '15410-MFJ-D01', 'noData'],
    ['Other bike', '15410-MCJ-505', 'notListed'],
    ['Special', '15410-MFJ-D01', 'noData'],
    ['Sold out', '15410-MFJ-D01', 'fits'],
  ]);
  expect(await namesFor(genuine)).toEqual(['Own', 'Fitting', 'Special', 'Sold out']);
  expect(await ok(t.admin.get(`/parts/${own}/equivalents`, { bike: BIKE }))).toEqual(found);
  expect((await t.visitor.get(`/parts/${hidden}/equivalents`)).status).toBe(404);
});

test('fillers, look-alike SKUs and a number that too many parts have make no match', async () => {
  const own = await add('Own', ['N/A', '0', '00000', 'none', 'CROWD-1'], { sku: 'AB-123' });
  await add('Filler', ['n/a', '0', '00000', 'None'], { sku: 'AB1-23' });
  const sharer = (_, index) => ({ name: `Sharer ${index}`, price: 100, numbers: ['CROWD-1'] });
  await t.db.transaction().execute((trx) => writeParts(trx, Array.from({ length: 49 }, sharer)));
  const names = await namesFor(own);
  expect(names).toHaveLength(20);
  expect(names).not.toContain('Filler');
  await add('One too many', ['CROWD-1']);
  expect(await namesFor(own)).toEqual([]);
});

test("a part's page does not repeat its replacement or its sizes, but a sold-out line offers them", async () => {
  const newer = await add('Newer', ['SEAL-100']);
  const own = await add('Own', ['SEAL-100'], { maxqty: 0, family: 'Seals', supersededBy: newer });
  await add('Red', ['SEAL-100'], { family: 'seals' });
  await add('Pattern', ['SEAL-100']);
  expect(await namesFor(own)).toEqual(['Pattern']);
  const { lines } = await ok(t.visitor.post('/basket/quote', { lines: [{ partId: own, quantity: 1 }] }));
  expect(lines[0].equivalents.map(({ name }) => name)).toEqual(['Newer', 'Red', 'Pattern']);
});

test("the basket, the pad and a saved list offer what can be ordered, at the buyer's price", async () => {
  const { insertedId: priceGroupId } = await ok(
    t.admin.post('/price-groups', { name: 'Trade', percent: 20 }),
  );
  const buyer = await workshop(t, { priceGroupId });
  const own = await add('Own', ['PAD-200'], { sku: 'OWN-200', maxqty: 0 });
  const other = await add('Other', ['pad 200'], { sku: 'OTHER-200', fitment: FITMENT });
  await add('Gone too', ['PAD-200'], { maxqty: 0 });
  const offered = { _id: other, yourPrice: 8, fit: { state: 'fits' } };
  const lines = [own, other].map((partId) => ({ partId, quantity: 3 }));

  const basket = await ok(buyer.post('/basket/quote', { lines, bike: BIKE }));
  expect(basket.lines.map((line) => line.equivalents)).toMatchObject([[offered], undefined]);
  expect(await ok(buyer.get(`/parts/${own}/equivalents`))).toMatchObject([{ yourPrice: 8 }, {}]);

  const pad = await ok(buyer.post('/basket/resolve', { text: 'OWN-200 x3\nOTHER-200', bike: BIKE }));
  expect(pad.lines).toMatchObject([
    {
      partId: own,
      problem: { code: 'not_available' },
      choices: [{ part: { _id: own } }, { part: offered, quantity: 3, sharedNumber: 'PAD-200' }],
    },
    { partId: other, choices: [] },
  ]);
  const { insertedId: list } = await ok(buyer.post('/saved-lists', { name: 'Service', lines }));
  expect((await ok(buyer.get(`/saved-lists/${list}`))).lines[0].choices).toHaveLength(2);
});

test('a strike holds in both directions and through an import, until it is undone', async () => {
  const one = await add('One', ['CABLE-300'], { sku: 'ONE-300' });
  const two = await add('Two', ['CABLE-300'], { sku: 'TWO-300' });
  await add('Three', ['CABLE-300']);
  await Promise.all([ok(strike(one, two, true)), ok(strike(two, one, true))]);
  await apply(t, ['SKU,Price,OEM numbers', 'ONE-300,11,CABLE-301|CABLE-300', 'TWO-300,12,CABLE-301']);
  expect([await namesFor(one), await namesFor(two)]).toEqual([['Three'], ['Three']]);
  expect((await t.part(two)).numbers).toContain('CABLE-301');
  expect(await ok(t.admin.get(`/parts/${two}/matches`))).toMatchObject([
    { _id: one, struck: true },
    { name: 'Three', struck: false },
  ]);

  await ok(strike(two, one, false));
  expect([await namesFor(one), await namesFor(two)]).toEqual([
    ['Two', 'Three'],
    ['One', 'Three'],
  ]);
  expect([(await strike(one, one, true)).status, (await strike(one, 9999, true)).status]).toEqual([400, 404]);
});
