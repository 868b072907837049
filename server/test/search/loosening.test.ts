import { afterAll, expect, test } from 'vitest';
import { writeParts } from '../../src/catalogue/parts/write-parts.ts';
import { ok, openTestShop } from '../support/shop.ts';

const t = await openTestShop();
afterAll(() => t.close());

const fits = (make, model) => ({ fitment: [{ make, model, yearFrom: null, yearTo: null, note: '' }] });
const parts = [
  ['Brake Pads', { category: 'Brakes', ...fits('Triumph', 'Tiger 800') }],
  ['Sintered Brake Pads', { category: 'Brakes', ...fits('KTM', '390 Duke') }],
  ['Race Brake Pads', { category: 'Brakes', ...fits('KTM', '390 Duke R') }],
  ['Break-in Oil', { universal: true }],
  ['Chain Lube', { universal: true, description: 'For new and worn chains' }],
  ['Oil Filter', { numbers: ['16097-AB0-C01', '92055-XYZ-C02'] }],
  ['Plug', { numbers: ['ZR7HIX'], ...fits('Honda', 'CB500F') }],
  ['Shim', { sku: 'SO-100' }],
  ['Spacer', { sku: 'S0-100' }],
  ['Flywheel', {}],
  ['Belt', fits('Ducati', '1098')],
  ['Race Belt', fits('Ducati', '1098 R')],
  ['Rally Screen', fits('Honda', 'CRF300 Rally')],
  ['Hidden Cap', { hidden: true, numbers: ['77777-HID-001'] }],
  ['Old Pump', { hidden: true, numbers: ['19200-OLD-003'] }],
  ['New Pump', {}],
].map(([name, more]) => ({ name, price: 1000, ...more }));
const ids = await t.db.transaction().execute((trx) => writeParts(trx, parts));
await ok(t.admin.put(`/parts/${ids.at(-2)}`, { supersededBy: String(ids.at(-1)) }));

const search = (q) => ok(t.visitor.get('/search', { filter: { q } }));
const namesFor = async (q) => (await search(q)).parts.map(({ name }) => name);

test.each([
  ['break pads', 'Brake Pads', 'brake pads', [], true],
  ['Sintred Pads', 'Sintered Brake Pads', 'sintered Pads', [], true],
  ['16097-AB0-CO1', 'Oil Filter', '16097-AB0-C01', [], true],
  ['ZR7H1X', 'Plug', 'ZR7HIX', [], true],
  ['OEM 16097-ABO-C01', 'Oil Filter', '16097-AB0-C01', ['OEM'], true],
  ['NGK ZR7HIX', 'Plug', 'ZR7HIX', ['NGK'], false],
  ['Honda 16097-AB0-C01', 'Oil Filter', '16097-AB0-C01', ['Honda'], false],
  ['Purple chain lube', 'Chain Lube', 'chain lube', ['Purple'], false],
  ['tiger 800 sintered pads', 'Brake Pads', 'tiger 800 pads', ['sintered'], false],
  ['KTM chain lube', 'Chain Lube', 'chain lube', ['KTM'], false],
  ['duke chain lube', 'Chain Lube', 'chain lube', ['duke'], false],
  ['parts for cb500f', 'Plug', 'for cb500f', ['parts'], false],
])('%s finds %s and says that it searched for %s', async (q, name, searchedFor, leftOut, guessed) => {
  const found = await search(q);
  expect(found.parts[0].name).toBe(name);
  expect(found).toMatchObject({ loosened: { searchedFor, leftOut }, guessed });
  const { facets, ...suggested } = found;
  expect(await ok(t.visitor.get(`/search/suggestions?${new URLSearchParams({ q })}`))).toEqual(suggested);
});

test.each(['brake pad', 'oilfilter', 'fly wheels', 'AB0-C01', 'xyz', 'duke 390 pads', 'break in oil'])(
  '%s is no loose match',
  async (q) => {
    const found = await search(q);
    expect(found.total).toBeGreaterThan(0);
    expect(found).toMatchObject({ loosened: null, guessed: false });
  },
);

test('the number as typed comes before its twin with O for 0', async () => {
  expect(await namesFor('SO-100')).toEqual(['Shim', 'Spacer']);
  expect(await namesFor('S0-100')).toEqual(['Spacer', 'Shim']);
});

test.each(['16097-AB0-C02', '16097 AB0 C02', '16097 XYZ C01', 'HID-001', 'OEM 77777-HID-OO1', 'the'])(
  '%s finds nothing, however far it is loosened',
  async (q) => expect(await search(q)).toMatchObject({ total: 0, loosened: null }),
);

test('a part of an old number leads to the replacement', async () => {
  expect((await search('OLD-003')).parts).toMatchObject([{ name: 'New Pump', replaces: '19200-OLD-003' }]);
});

test("a model's words in another order name that model, and not its sibling", async () => {
  expect(await search('ktm duke 390 pads')).toMatchObject({
    fitFor: { make: 'KTM', model: '390 Duke' },
    parts: [{ name: 'Sintered Brake Pads', fit: { state: 'fits' } }],
  });
  expect(await namesFor('duke r 390 pads')).toEqual(['Race Brake Pads']);
  expect(await namesFor('ducati r 1098 belt')).toEqual(['Race Belt']);
});

test.each([
  'tiger 800 xc brake pads',
  'tiger 800 rally brake pads',
  'tiger 900 brake pads',
  'ktm adventure brake pads',
  'cb500f brake pads',
  'zx10r brake pads',
])("%s is not loosened into another bike's pads", async (q) => {
  expect(await namesFor(q)).toEqual([]);
});

test('a word that may name the bike is left out for parts that suit any', async () => {
  expect(await namesFor('tiger 800 xc chain lube')).toEqual(['Chain Lube']);
});

test("an exact number beside a bike is shown with that bike's true verdict", async () => {
  expect(await search('390 duke ZR7HIX')).toMatchObject({
    parts: [{ name: 'Plug', fit: { state: 'notListed' } }],
    fitFor: { model: '390 Duke' },
    loosened: { searchedFor: 'ZR7HIX', leftOut: ['390', 'duke'] },
  });
});

test('the plain list, which cannot say so, leaves words out only beside an exact number', async () => {
  const list = async (q) => (await ok(t.visitor.get('/parts', { filter: { q } }))).map(({ name }) => name);
  expect([await list('purple chain lube'), await list('NGK ZR7HIX')]).toEqual([[], ['Plug']]);
});

test('a loosened search is a miss for the owner, unless it found the very thing', async () => {
  const missed = [
    'purple chain lube',
    'tiger 800 sintered pads',
    'ZR7HIX spanner',
    'break pads',
    'horn',
    'wheel',
  ];
  const found = ['NGK ZR7HIX', 'OEM 16097-ABO-C01', 'genuine oil filter', 'sintred pads'];
  for (const q of [...missed, ...found]) {
    const { total } = await ok(t.visitor.get('/search?submitted=true', { filter: { q } }));
    expect(total, q).toBeGreaterThan(0);
  }
  const misses = await ok(t.admin.get('/search-misses'));
  expect(misses.map(({ query }) => query).sort()).toEqual(missed.sort());
});

test("a part's numbers are found by their parts as soon as they change", async () => {
  const id = await t.addPart({ name: 'Relay', numbers: ['38501-QQA-007'] });
  expect(await namesFor('QQA-007')).toEqual(['Relay']);
  await ok(t.admin.put(`/parts/${id}`, { numbers: ['38501-QQB-008'] }));
  expect([await namesFor('QQA-007'), await namesFor('QQB-008')]).toEqual([[], ['Relay']]);
});
