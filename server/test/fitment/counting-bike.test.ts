import { expect, test } from 'vitest';
import { ok, testShop } from '../support/shop.ts';

const TIGER = { make: 'Triumph', model: 'Tiger 900', year: 2021 };
const SV = { make: 'Suzuki', model: 'SV650', year: 2018 };
const rowFor = ({ make, model }) => [{ make, model, yearFrom: 2017, yearTo: 2022 }];

async function shopWithLevers() {
  const t = await testShop();
  for (let number = 1; number <= 9; number++)
    await t.addPart({ name: `Lever ${number}`, sku: `LV-700${number}`, fitment: rowFor(SV) });
  await t.addPart({ name: 'Lever without data' });
  await t.addPart({ name: 'Lever, long and folding', sku: 'LV-70011', fitment: rowFor(TIGER) });
  const search = (q, more) => ok(t.visitor.get('/search', { filter: { q }, ...more }));
  const suggest = (q, more) => ok(t.visitor.get(`/search/suggestions?q=${encodeURIComponent(q)}`, more));
  return { ...t, search, suggest };
}

const verdicts = ({ parts }) => parts.map(({ name, fit }) => `${name}: ${fit.state}`);

test('a bike that the words name goes before the chosen one', async () => {
  const { search, suggest, visitor } = await shopWithLevers();
  for (const find of [search, suggest]) {
    for (const onlyForBike of [false, true]) {
      const found = await find('2021 triumph tiger 900 lever', { bike: SV, onlyForBike });
      expect([found.fitFor, verdicts(found)]).toEqual([TIGER, ['Lever, long and folding: fits']]);
    }
    expect((await find('sv650 lever', { bike: SV })).fitFor).toEqual(SV);
    expect((await find('2020 sv650 lever', { bike: SV })).fitFor).toEqual({ ...SV, year: 2020 });
    expect((await find('sv650 lever', { bike: TIGER })).fitFor).toEqual({ ...SV, year: null });
    expect((await find('triumph lever', { bike: SV })).fitFor).toEqual(SV);
  }

  // A plain list cannot say that it speaks of another bike.
  const parts = await ok(visitor.get('/parts', { filter: { q: '2021 triumph tiger 900 lever' }, bike: SV }));
  expect(verdicts({ parts })).toEqual(['Lever, long and folding: notListed']);
});

test('parts for the chosen bike come first, except before an exact number', async () => {
  const { search, suggest } = await shopWithLevers();
  expect((await suggest('lever')).parts[0].name).toBe('Lever 1');
  for (const find of [search, suggest]) {
    const found = await find('lever', { bike: TIGER });
    expect(found.total).toBe(11);
    expect(verdicts(found).slice(0, 3)).toEqual([
      'Lever, long and folding: fits',
      'Lever without data: noData',
      'Lever 1: notListed',
    ]);
    expect(verdicts(await find('LV-7001', { bike: TIGER })).slice(0, 2)).toEqual([
      'Lever 1: notListed',
      'Lever, long and folding: fits',
    ]);
    expect((await find('lever', { bike: TIGER, onlyForBike: true })).total).toBe(1);
  }
  expect((await search('lever', { bike: TIGER, sort: ['_id', 'ASC'] })).parts[0].name).toBe('Lever 1');
});

test('lists, the part, the basket and the order give one verdict', async () => {
  const t = await testShop();
  const partId = await t.addPart({ name: 'Radiator Guard', fitment: [{ ...rowFor(SV)[0], note: 'not S' }] });
  for (const [bike, fit] of [
    [
      { ...SV, model: 'sv 650' },
      { state: 'fits', notes: ['not S'], needsYear: false },
    ],
    [
      { ...SV, year: 2016 },
      { state: 'notListed', notes: [], needsYear: false },
    ],
    [
      { ...SV, year: null },
      { state: 'notListed', notes: [], needsYear: true },
    ],
    [TIGER, { state: 'notListed', notes: [], needsYear: false }],
  ]) {
    const lines = [{ partId, quantity: 1 }];
    const { insertedId } = await ok(t.customer.post('/order', { lines, bike, phone: '555 0100' }));
    const answers = [
      (await ok(t.visitor.get('/parts', { bike })))[0],
      (await ok(t.visitor.get('/search', { bike }))).parts[0],
      (await ok(t.visitor.get('/search/suggestions?q=guard', { bike }))).parts[0],
      await ok(t.visitor.get(`/parts/${partId}`, { bike })),
      (await ok(t.visitor.post('/basket/quote', { lines, bike }))).lines[0].part,
      (await t.order(insertedId)).lines[0],
    ];
    expect(answers.map((answer) => answer.fit)).toEqual(Array(6).fill(fit));
  }
});
