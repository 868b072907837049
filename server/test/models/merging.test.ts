import { expect, test } from 'vitest';
import { apply, preview } from '../imports/support.ts';
import { soldOrder } from '../support/returning.ts';
import { ok, testShop } from '../support/shop.ts';

const CBR = { make: 'Honda', model: 'CBR600RR' };
const PC40 = { make: 'HM Moto', model: 'CBR 600 RR PC40' };
const YEARS = { yearFrom: 2007, yearTo: 2012, note: '' };

const honda = (model) => ({ make: 'Honda', model });
const merge = (t, from, into) => t.admin.post('/models/merges', { from, into });
const models = (t, filter) => ok(t.admin.get('/models', filter && { filter }));
const undo = (t, { _id }) => t.admin.delete(`/models/merges/${_id}`);

test('after a merge everything agrees, and undoing it gives everything back', async () => {
  const t = await testShop();
  await ok(t.admin.put('/settings', { returnDays: 30 }));
  const [old, current] = [PC40, CBR].map((model) => ({ ...model, year: 2009 }));
  const fitment = [{ ...PC40, ...YEARS }];
  const order = await soldOrder(
    t,
    2,
    { name: 'Lever', fitment: [...fitment, { ...CBR, ...YEARS }] },
    { bike: old },
  );
  await order.open([1], { reason: 'did_not_fit', bike: old });
  await order.open([1], { reason: 'did_not_fit', bike: current });
  const pads = await t.addPart({ name: 'Pads', fitment: [CBR] });
  await t.addPart({ name: 'Cable', fitment: [PC40], hidden: true });
  const diagram = await ok(t.admin.post('/diagrams', { name: 'Clutch', image: '/a.svg', fitment }));
  await ok(t.admin.post('/kits', { name: 'Service', fitment, lines: [{ partId: pads, quantity: 1 }] }));
  await ok(t.customer.post('/garage', { bikes: [old, current] }));
  await ok(t.admin.put('/models/names', { ...PC40, names: ['Double R'] }));

  const count = async (path, filter) => (await ok(t.admin.get(path, { filter }))).length;
  const state = async () => ({
    models: await models(t),
    fitment: (await t.part(order.partId)).fitment,
    diagram: (await ok(t.visitor.get(`/diagrams/${diagram.insertedId}`))).fitment,
    listed: [
      await count('/diagrams', { bike: current }),
      await count('/kits', { bike: current }),
      await count('/diagrams', { q: 'honda' }),
      await count('/kits', { q: 'honda' }),
    ],
    garage: (await ok(t.customer.get('/garage'))).bikes,
    browser: (await ok(t.visitor.post('/bikes/current', { bikes: [old] }))).bikes,
    makes: (await ok(t.visitor.get('/bikes'))).makes,
    link: await ok(t.visitor.get('/search', { filter: old })),
    words: await ok(t.visitor.get('/search', { filter: { q: 'hm moto cbr 600 rr pc40 pads' } })),
    page: (await ok(t.visitor.get(`/parts/${pads}`, { bike: old }))).fit.state,
    basket: (await ok(t.visitor.post('/basket/quote', { lines: [{ partId: pads, quantity: 1 }], bike: old })))
      .lines[0].part.fit.state,
    flags: await ok(t.admin.get('/fitment-flags')),
    ordered: (await t.order(order.id)).bike,
  });
  const before = await state();
  expect(before).toMatchObject({
    listed: [0, 0, 0, 0],
    page: 'notListed',
    basket: 'notListed',
    flags: [{}, {}],
  });

  const effect = await ok(t.admin.post('/models/merges/preview', { from: PC40, into: honda('cbr-600-rr') }));
  expect(effect).toEqual({
    kind: 'merge',
    into: CBR,
    parts: 2,
    undated: 1,
    diagrams: 1,
    kits: 1,
    garages: 1,
  });
  await Promise.all([1, 2].map(() => ok(merge(t, PC40, honda('cbr-600-rr')))));
  const after = await state();
  expect(after).toMatchObject({
    models: [
      { ...CBR, parts: 3, diagrams: 1, kits: 1, garages: 1, merged: [PC40], otherNames: ['Double R'] },
    ],
    fitment: [{ ...CBR, ...YEARS }],
    diagram: [CBR],
    listed: [1, 1, 1, 1],
    garage: [current],
    browser: [current],
    makes: ['Honda'],
    link: { total: 2, fitFor: current },
    words: { total: 1, understood: { ...CBR, rest: 'pads' }, loosened: null },
    page: 'fits',
    basket: 'fits',
    flags: [{ bike: current, reports: [{}, {}], listed: [CBR] }],
    ordered: old,
  });

  await ok(t.admin.put('/models/names', { ...CBR, names: ['Double R'] }));
  await ok(undo(t, after.models[0].merged[0]));
  expect(await state()).toEqual(before);
  expect((await undo(t, after.models[0].merged[0])).status).toBe(404);
});

test('no import, part or garage brings a merged spelling back', async () => {
  const t = await testShop();
  const file = (sku) => [
    'SKU,Name,Price,Stock,Make,Model,Years',
    `${sku},Pads,10,5,HM Moto,CBR 600 RR PC40,2007-2012`,
  ];
  await apply(t, file('P-1'));
  await ok(merge(t, PC40, CBR));
  expect((await preview(t, file('P-1'))).actions).toEqual(['unchanged']);
  await apply(t, file('P-2'));
  expect((await t.part(await t.addPart({ fitment: [PC40] }))).fitment).toMatchObject([CBR]);
  expect((await ok(t.customer.post('/garage', { bikes: [PC40, CBR] }))).bikes).toEqual([
    { ...CBR, year: null },
  ]);
  expect(await models(t)).toMatchObject([{ ...CBR, parts: 3, garages: 1 }]);
  expect((await ok(t.customer.delete(`/garage?bike=${JSON.stringify(PC40)}`))).bikes).toEqual([]);
});

test('chains end at the last model, and a loop chooses the spelling that is shown', async () => {
  const t = await testShop();
  const [a, b, c, d] = ['A 1', 'B 2', 'C 3', 'D 4'].map(honda);
  for (const model of [a, b, c, d]) await t.addPart({ fitment: [model] });
  const shown = async () => (await models(t)).map(({ model, parts }) => `${model}: ${parts}`);

  await ok(merge(t, a, b));
  await ok(merge(t, b, c));
  expect(await shown()).toEqual(['C 3: 3', 'D 4: 1']);
  expect((await merge(t, a, d)).body.code).toBe('model_merged');
  await ok(undo(t, (await models(t))[0].merged[1]));
  expect(await shown()).toEqual(['B 2: 2', 'C 3: 1', 'D 4: 1']);
  await ok(merge(t, c, a));
  expect(await shown()).toEqual(['B 2: 3', 'D 4: 1']);
  await ok(merge(t, b, a));
  expect(await shown()).toEqual(['A 1: 3', 'D 4: 1']);
  await ok(merge(t, a, honda('a-1')));
  expect(await shown()).toEqual(['a-1: 3', 'D 4: 1']);
  await Promise.all([ok(merge(t, a, d)), ok(merge(t, d, a))]);
  expect(await models(t)).toMatchObject([{ parts: 4, merged: [{}, {}, {}] }]);
});

test('likely duplicates are spellings of one model, and never its siblings', async () => {
  const t = await testShop();
  const plain = [
    'CBR600RR',
    'CBR600F',
    'CB500F',
    'CBF500',
    'CB500X',
    'Duke 390',
    'Duke 390 R',
    'Vulcan',
    'Vulcan 2000',
    'GT 9',
    'GT+ 9',
  ];
  await t.addPart({ fitment: plain.map(honda) });
  await t.addPart({ fitment: plain.map(honda) });
  const spellings = ['CBR 600 RR PC40', 'CB500F (ABS) 2013-15', 'Honda CB500X', '390 Duke'].map(honda);
  await t.addPart({
    fitment: [...spellings, { make: 'Hnoda', model: 'CBF 500' }, { make: 'Yamaha', model: 'CB500F' }],
  });
  const found = await models(t, { only: 'duplicates' });
  expect(found.map(({ model, duplicateOf }) => `${model} = ${duplicateOf.model}`)).toEqual([
    'CBF 500 = CBF500',
    '390 Duke = Duke 390',
    'CB500F (ABS) 2013-15 = CB500F',
    'CBR 600 RR PC40 = CBR600RR',
    'Honda CB500X = CB500X',
  ]);
});
