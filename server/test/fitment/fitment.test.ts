import { afterAll, expect, test } from 'vitest';
import { ok, openTestShop, PART, testShop } from '../support/shop.ts';

const t = await openTestShop();
afterAll(() => t.close());

const CBR = { make: 'Honda', model: 'CBR600RR' };
const ids = [];
for (const [name, more] of [
  ['Universal', { universal: true }],
  ['Closed', { fitment: [{ ...CBR, yearFrom: '2007', yearTo: 2009, note: 'front, ABS only' }] }],
  ['From', { fitment: [{ ...CBR, yearFrom: 2012, yearTo: '' }] }],
  ['Until', { fitment: [{ make: 'HONDA', model: 'cbr-600 rr', yearTo: 2004 }] }],
  ['Always', { fitment: [{ make: 'Honda', model: 'CB500F' }, CBR] }],
  ['Other make', { fitment: [{ make: 'Copy', model: 'CBR600RR', yearFrom: 2001, yearTo: 2002 }] }],
  ['No data', {}],
]) {
  ids.push(Number(await t.addPart({ name, ...more })));
}
await t.addPart({ hidden: true, fitment: [{ make: 'Bimota', model: 'Tesi' }] });

const [F, N] = ['fits', 'notListed'];

test.each([
  [2007, [F, N, N, F]],
  [2009, [F, N, N, F]],
  [2010, [N, N, N, F]],
  [2012, [N, F, N, F]],
  [2030, [N, F, N, F]],
  [2004, [N, N, F, F]],
  [undefined, [N, N, N, F]],
])('a page, the whole list and the part agree about the year %s', async (year, states) => {
  const bike = { make: 'honda', model: 'CBR 600 RR', year };
  const fits = (await ok(t.visitor.get('/parts', { bike }))).map(({ fit }) => fit);
  expect(fits.map(({ state }) => state)).toEqual(['universal', ...states, N, 'noData']);
  const page = await ok(t.visitor.get('/parts', { bike, range: [0, 23] }));
  expect(page.map(({ fit }) => fit)).toEqual(fits);
  for (const [at, id] of ids.entries()) {
    expect((await ok(t.visitor.get(`/parts/${id}`, { bike }))).fit).toEqual(fits[at]);
  }
});

test('a bike filter gives listed parts, then universal ones, and claims no fit without a year', async () => {
  const found = async (filter) =>
    (await ok(t.visitor.get('/parts', { filter }))).map(({ name, fit }) => [name, fit]);
  const fit = (state, notes = [], needsYear = false) => ({ state, notes, needsYear });
  expect(await found({ ...CBR, year: '2008' })).toEqual([
    ['Closed', fit(F, ['front, ABS only'])],
    ['Always', fit(F)],
    ['Universal', fit('universal')],
  ]);
  expect(await found(CBR)).toEqual([
    ...['Closed', 'From', 'Until'].map((name) => [name, fit(N, [], true)]),
    ['Always', fit(F)],
    ['Universal', fit('universal')],
  ]);
  expect(await found({ make: 'copy' })).toEqual([['Other make', undefined]]);
});

test('the picker offers each bike once, and only those with visible parts', async () => {
  expect(await ok(t.visitor.get('/bikes?make=honda'))).toEqual({
    makes: ['Copy', 'Honda'],
    models: ['CB500F', 'CBR600RR'],
    years: [],
  });
  expect((await ok(t.visitor.get('/bikes?make=Copy&model=cbr+600rr'))).years).toEqual([2002, 2001]);
  expect((await ok(t.visitor.get('/bikes?make=Honda&model=CB500F'))).years[0]).toBe(
    new Date().getUTCFullYear() + 1,
  );
  expect((await ok(t.admin.get('/bikes?visibility=all'))).makes).toContain('Bimota');
});

test.each([
  [{ ...CBR, yearFrom: 2010, yearTo: 2009 }, /^fitment.0.yearTo must not be before/],
  [{ ...CBR, yearFrom: 9 }, /^fitment.0.yearFrom must be a whole number from 1885/],
  [{ make: 'Honda' }, /^fitment.0.model is required/],
  [{ make: '--', model: 'X' }, /^fitment.0.make must have a letter/],
])('%j is refused', async (row, message) => {
  expect((await t.admin.post('/addpart', { ...PART, fitment: [row] })).body.message).toMatch(message);
});

test('a page and the part give the notes of several spellings in one order', async () => {
  const { visitor, addPart } = await testShop();
  const bike = { make: 'Honda', model: 'CB 500' };
  await addPart({ fitment: [bike] });
  const id = await addPart({
    fitment: [
      { ...bike, model: 'CB500', note: 'front' },
      { ...bike, note: 'rear' },
    ],
  });
  const [, listed] = await ok(visitor.get('/parts', { bike, range: [0, 9] }));
  for (const part of [listed, await ok(visitor.get(`/parts/${id}`, { bike }))])
    expect(part.fit.notes).toEqual(['front', 'rear']);
});
