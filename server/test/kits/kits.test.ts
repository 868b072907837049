import { afterAll, beforeAll, expect, test } from 'vitest';
import { ok, openTestShop, testShop } from '../support/shop.ts';

let t;
beforeAll(async () => {
  t = await openTestShop();
  await ok(t.admin.put('/settings', { quantityLimits: 'inclusive' }));
});
afterAll(() => t.close());

const honda = (model, more = {}) => ({ make: 'Honda', model, ...more });
const addKit = async (fitment, lines, more = {}) =>
  (await ok(t.admin.post('/kits', { name: 'Service', fitment, lines, ...more }))).insertedId;
const offers = (bike, caller = t.visitor) => ok(caller.get('/kits/offers', { bike }));
const names = (items) => items.map(({ name }) => name);

test('a bike has the visible kits of its year, in any spelling, and the shorter service first', async () => {
  const lines = [{ partId: await t.addPart() }];
  await addKit([honda('CB 500-F', { yearFrom: 2013, yearTo: 2015 })], lines, { name: '12,000 km' });
  const id = await addKit([honda('CB500F', { yearFrom: 2016 })], lines, { name: '6,000 km' });
  await addKit([honda('CB500F')], lines, { name: 'Draft', hidden: true });

  expect(names(await offers(honda('cb500f')))).toEqual(['6,000 km', '12,000 km']);
  expect(names(await offers(honda('CB500F', { year: 2015 })))).toEqual(['12,000 km']);
  expect(await offers(honda('CB500F', { year: 2012 }))).toEqual([]);
  const listed = (filter) => ok(t.admin.get('/kits', { filter })).then(names);
  expect(await listed({ q: 'cb500 draft' })).toEqual(['Draft']);
  expect(await listed({ bike: honda('CB500F', { year: 2020 }), visibility: 'visible' })).toEqual([
    '6,000 km',
  ]);

  expect(await ok(t.admin.put(`/kits/${id}`, { hidden: true }))).toMatchObject({ name: '6,000 km', lines });
  expect(names(await offers(honda('CB500F')))).toEqual(['12,000 km']);
  expect((await t.visitor.get(`/kits/${id}/swaps?line=${lines[0].partId}`)).status).toBe(404);
  await ok(t.admin.delete(`/kits/${id}`));
  expect((await t.admin.get(`/kits/${id}`)).status).toBe(404);
});

test('no line is dropped: a superseded part gives its replacement, and a hidden one is not named', async () => {
  const newest = await t.addPart({ name: 'New filter', cost: 3, bin: 'A1' });
  const between = await t.addPart({ hidden: true, supersededBy: newest });
  const old = await t.addPart({ name: 'Old filter', sku: 'OLD-1', supersededBy: between });
  const hidden = await t.addPart({ name: 'Secret plug', category: 'Plugs', hidden: true });
  const deleted = await t.addPart({ name: 'Gasket' });
  const soldOut = await t.addPart({ maxqty: 0 });
  const id = await addKit(
    [honda('NC750')],
    [old, hidden, deleted, soldOut].map((partId) => ({ partId })),
  );
  await ok(t.admin.delete(`/parts/${deleted}`));

  const [kit] = await offers(honda('NC750'), t.admin);
  expect(kit.lines).toMatchObject([
    { part: { _id: newest }, replaces: 'OLD-1', swappable: true },
    { part: null, missing: 'Plugs' },
    { part: null, missing: 'Gasket' },
    { part: { inStock: false }, replaces: null, swappable: false },
  ]);
  expect(JSON.stringify(kit)).not.toMatch(/Secret|cost|bin|onHand/);
  expect(await ok(t.visitor.get(`/kits/${id}/swaps?line=${old}`))).toMatchObject([
    { reason: 'earlier', part: { _id: old } },
  ]);
  const stored = await ok(t.admin.get(`/kits/${id}`));
  expect(await ok(t.admin.put(`/kits/${id}`, stored))).toEqual({ ...stored, toCheck: 2 });
});

test('swaps come in stock first, each once, with their fit and the trade price', async () => {
  const bike = honda('VFR800', { year: 2005 });
  const numbers = ['15410-KIT-001'];
  const own = await t.addPart({ maxqty: 0, numbers, family: 'Oil', price: 10 });
  const can = await t.addPart({ name: 'Can', numbers, price: 30 });
  const special = await t.addPart({ name: 'Special', maxqty: 0, backorder: true });
  const hidden = await t.addPart({ hidden: true, numbers, family: 'Oil' });
  await t.addPart({ name: 'For others', numbers, fitment: [honda('Monkey')] });
  await t.addPart({ name: 'Few', numbers, maxqty: 2 });
  await t.addPart({ name: 'Sibling', family: 'Oil', fitment: [honda('VFR800')] });
  const alternatives = [special, hidden, can].map((partId) => ({ partId }));
  const id = await addKit([honda('VFR800')], [{ partId: own, quantity: 4, alternatives }]);
  const priceGroupId = (await ok(t.admin.post('/price-groups', { name: 'Workshops', percent: 10 })))
    .insertedId;
  await ok(t.admin.put(`/user/trade/${t.customer.email}`, { priceGroupId }));

  const swaps = await ok(t.customer.get(`/kits/${id}/swaps?line=${own}`, { bike }));
  expect(swaps.map(({ part, quantity, reason }) => [part.name, quantity, reason, part.fit.state])).toEqual([
    ['Can', 1, 'alternative', 'noData'],
    ['Sibling', 4, 'option', 'fits'],
    ['For others', 4, 'equivalent', 'notListed'],
    ['Few', 4, 'equivalent', 'noData'],
    ['Special', 1, 'alternative', 'noData'],
  ]);
  expect(swaps[0].part.yourPrice).toBe(27);
  expect((await offers(bike, t.customer))[0].lines[0].part.yourPrice).toBe(9);
  expect((await offers(bike))[0].lines[0].part.yourPrice).toBe(10);
});

test('a superseded line can be swapped for a part that has only the old number', async () => {
  const numbers = ['22870-KIT-002'];
  const partId = await t.addPart({ numbers, hidden: true, supersededBy: await t.addPart({ maxqty: 0 }) });
  const pattern = await t.addPart({ numbers });
  const id = await addKit([honda('Deauville')], [{ partId }]);

  expect((await offers(honda('Deauville')))[0].lines[0].swappable).toBe(true);
  expect(await ok(t.visitor.get(`/kits/${id}/swaps?line=${partId}`))).toMatchObject([
    { reason: 'equivalent', part: { _id: pattern } },
  ]);
});

test("the owner is warned of a part that is not listed for all of the kit's years, until the models are merged", async () => {
  const years = (yearFrom, yearTo) => honda('CBR600RR', { yearFrom, yearTo });
  const partIds = [];
  for (const part of [
    { fitment: [years(2003, 2008), years(2009, null)] },
    { universal: true, fitment: [honda('Monkey')] },
    { fitment: [years(2003, 2008), years(2010, 2016)] },
    { fitment: [honda('PC40')] },
    { hidden: true },
  ])
    partIds.push(await t.addPart(part));
  const warnings = async () =>
    (await ok(t.admin.post('/kits/check', { fitment: [years(2007, 2012)], partIds }))).parts.map(
      (part) => part.warnings,
    );

  expect(await warnings()).toEqual([
    [],
    [],
    ['Listed for the Honda CBR600RR only in 2003–2008, 2010–2016'],
    ['Not listed for the Honda CBR600RR'],
    ['Hidden, so riders cannot buy it'],
  ]);
  await addKit([honda('PC40')], [{ partId: partIds[0] }]);
  await ok(t.admin.post('/models/merges', { from: honda('PC40'), into: honda('CBR600RR') }));
  expect((await warnings())[3]).toEqual([]);
  expect(await offers(honda('CBR600RR'))).toHaveLength(1);
});

test('a kit that makes no sense is refused with the reason, and a retry adds no second one', async () => {
  const partId = await t.addPart({ name: 'Washer' });
  const kit = { name: 'Once', fitment: [honda('Dax')], lines: [{ partId }] };
  for (const [wrong, message] of [
    [{ fitment: [] }, /at least one bike/],
    [{ lines: [] }, /at least one part/],
    [{ lines: [{ partId, quantity: 0 }] }, /whole number from 1/],
    [{ lines: [{ partId }, { partId: '999999' }] }, /Line 2 names a part that this shop never had/],
    [{ lines: [{ partId }, { partId }] }, /Washer is in the kit twice/],
    [{ lines: [{ partId, alternatives: [{ partId }] }] }, /alternatives to Washer must differ/],
  ]) {
    const { status, body } = await t.admin.post('/kits', { ...kit, ...wrong });
    expect([status, body.message]).toEqual([400, expect.stringMatching(message)]);
  }
  const send = () => ok(t.admin.post('/kits', kit, { headers: { 'idempotency-key': 'kit' } }));
  await Promise.all([send(), send()]);
  expect(await offers(honda('Dax'))).toHaveLength(1);
});

test('the sample kits go with the samples, and a copy of one stays', async () => {
  const { admin } = await testShop({ SAMPLE_DATA: 'true' });
  const [service, ...others] = await ok(admin.get('/kits'));
  expect([service, ...others]).toMatchObject(Array(2).fill({ sample: true, toCheck: 0 }));
  await ok(admin.post('/kits', { ...service, name: 'Mine' }));
  await ok(admin.delete('/samples'));
  expect(await ok(admin.get('/kits'))).toMatchObject([{ name: 'Mine', toCheck: service.lines.length }]);
});
