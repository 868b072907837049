import { afterAll, expect, test } from 'vitest';
import { ok, openTestShop } from '../support/shop.ts';

const t = await openTestShop({ SAMPLE_DATA: 'true' });
afterAll(() => t.close());

const fits = (make, model, yearFrom, yearTo) => ({ fitment: [{ make, model, yearFrom, yearTo }] });
for (const [name, more] of [
  ['Early Brake Pads', fits('HONDA', 'CBR 600 RR', 2003, 2006)],
  ['Superbike Brake Pads', fits('Ducati', 'Monster 821', 2014, 2020)],
  ['Wrench for 15410-MFJ-D01', {}],
  ['Long Filter', { numbers: ['15410-MFJ-D01-L'] }],
  ['Câble de frein arrière', {}],
  ['Stoßdämpfer hinten', {}],
  ['Тормозные колодки', {}],
  ['Φίλτρο λαδιού', {}],
  ['前刹车片套装', {}],
  ['フロントブレーキパッド', {}],
  ['ผ้าเบรกหน้า', {}],
  ['فِلتر زيت', {}],
  ['Paddock Stand 100% "Pro"', {}],
  ['Shim A', { sku: '0017' }],
  ['Shim B', { sku: '17' }],
  ['Tank Grip', { sku: 'TANK-GRIP/XL' }],
  ['Sport Screen', fits('Moto Guzzi', 'Sport', 1994, 2000)],
  ['Pannier Rack', fits('Yamaha', 'Tracer 9 GT+', 2023, null)],
  ['Older Pannier Rack', fits('Yamaha', 'Tracer 9 GT', 2021, null)],
  ['Secret Exhaust', { hidden: true, numbers: ['SECRET-1'], ...fits('Bimota', 'Tesi', null, null) }],
]) {
  await t.addPart({ name, description: 'Test part', ...more });
}

const search = (q) => ok(t.visitor.get('/search', { filter: { q } }));
const FILTER = 'Spin-On Oil Filter';
const PADS = 'Sintered Front Brake Pads';

test.each([
  ['15410-MFJ-D01', FILTER],
  ['15410mfjd01', FILTER],
  ['15410 MFJ D01', FILTER],
  ['15410.mfj.d01', FILTER],
  ['１５４１０－ＭＦＪ－Ｄ０１', FILTER],
  ['15410mfj', FILTER],
  ['15410-MFJ', FILTER],
  ['15410-MFJ-D01-L', 'Long Filter'],
  ['06455-MFJ', PADS],
  ['15410-MCJ-505', FILTER],
  ['15410 mcj', FILTER],
  ['hf 204', FILTER],
  ['honda filter HF-204', FILTER],
  ['sample-106', 'Electrosport Stator'],
  ['0017', 'Shim A'],
  ['17', 'Shim B'],
  ['tankgripxl', 'Tank Grip'],
  ['carburator', 'Carburetor Rebuild Kit'],
  ['sproket', 'Renthal Chain Sprocket Kit'],
  ['cluthc cable', 'Clutch Cable'],
  ['helmett white', 'Full-Face Helmet, White, L'],
  ['carbuer', 'Carburetor Rebuild Kit'],
  ['carb', 'Carburetor Rebuild Kit'],
  ['kit rebu', 'Carburetor Rebuild Kit'],
  ['PLUG SPARK', 'Iridium Spark Plug'],
  ['sparkplug', 'Iridium Spark Plug'],
  ['battery agm', 'AGM Battery 12 V 8.6 Ah'],
  ['mirrors', 'Mirror, M10'],
  ['10w40', 'Engine Oil 10W-40'],
  ['320mm disc', 'Floating Brake Disc 320 mm'],
  ['180/55 zr17', 'Sport Touring Rear Tyre 180/55 ZR17'],
  ['h4', 'H4 Headlight Bulb'],
  ['chain 520', 'X-Ring Drive Chain 520'],
  ['goatskin', 'Leather Riding Gloves'],
  ['twin air oil', 'Twin Air Oil Filter'],
  ['cable arriere', 'Câble de frein arrière'],
  ['STOSSDAMPFER', 'Stoßdämpfer hinten'],
  ['КОЛОДКИ торм', 'Тормозные колодки'],
  ['калодки', 'Тормозные колодки'],
  ['ΦΙΛΤΡΟ', 'Φίλτρο λαδιού'],
  ['刹车片', '前刹车片套装'],
  ['装', '前刹车片套装'],
  ['ブレーキ', 'フロントブレーキパッド'],
  ['เบรก', 'ผ้าเบรกหน้า'],
  ['فلتر', 'فِلتر زيت'],
  ['2009 cbr600rr brake pads', PADS],
  ['brake pads for a 2004 Honda CBR-600RR', 'Early Brake Pads'],
  ['pads cbr 600 rr 2009', PADS],
  ['mt07 shock', 'Rear Shock Absorber'],
  ['r6 disc', 'Floating Brake Disc 320 mm'],
  ['ducati pads', 'Superbike Brake Pads'],
  ['monster pads', 'Superbike Brake Pads'],
  ['kawazaki klr650 carb', 'Carburetor Rebuild Kit'],
  ['2015 mt-07 chain lube', 'Chain Lube 400 ml'],
  ['tracer 9 gt+ rack', 'Pannier Rack'],
  ['tracer 9 gt rack', 'Older Pannier Rack'],
  ['sport tyre', 'Sport Touring Rear Tyre 180/55 ZR17'],
  ['100% "pro"', 'Paddock Stand 100% "Pro"'],
  ['"stator*', 'Electrosport Stator'],
])('%s finds %s first', async (query, name) => {
  expect((await search(query)).parts[0]?.name).toBe(name);
});

test.each([
  '%',
  '*',
  '"',
  'carb%retor',
  'stator OR helmet',
  "'; drop table parts; --",
  '15410-MFJ-D02',
  '1999 cbr600rr brake pads',
  'secret',
  'SECRET-1',
  'bimota tesi',
  'x9 '.repeat(66),
])('%s finds nothing', async (query) => {
  expect(await search(query)).toMatchObject({
    parts: [],
    total: 0,
    understood: query.includes('cbr') ? expect.anything() : null,
  });
});

test('an unfinished number finds every part that starts so, before a part that only mentions it', async () => {
  const names = (await search('15410-MFJ')).parts.map(({ name }) => name);
  expect(names).toEqual([FILTER, 'Long Filter', 'Wrench for 15410-MFJ-D01']);
});

test('the answer says which old number, bike or typo led to it', async () => {
  expect((await search('15410mcj505')).parts).toMatchObject([{ name: FILTER, replaces: '15410-MCJ-505' }]);
  expect((await search('15410')).parts.filter((part) => part.replaces)).toEqual([]);
  const bike = { make: 'Honda', model: 'CBR600RR', year: 2009 };
  expect(await search('2009 cbr 600rr brake pads')).toMatchObject({
    understood: { ...bike, rest: 'brake pads' },
    fitFor: bike,
    guessed: false,
    parts: [{ name: PADS, fit: { state: 'fits' } }],
  });
  expect(await search('cbr600 stator')).toMatchObject({
    understood: { model: null },
    fitFor: null,
    total: 1,
  });
  expect((await search('sproket')).guessed).toBe(true);
});

test('suggestions and the list give the same parts as the search', async () => {
  const { parts, total } = await search('s');
  expect(total).toBeGreaterThan(8);
  expect(await ok(t.visitor.get('/search/suggestions?q=s'))).toMatchObject({
    parts: parts.slice(0, 8),
    total,
  });
  expect(await ok(t.visitor.get('/parts', { filter: { q: 's' }, range: [0, 23] }))).toEqual(parts);
});
