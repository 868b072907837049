import { existsSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { prepareImage } from '../../src/catalogue/images/prepare-image.ts';
import { ok, testShop } from '../support/shop.ts';
import { workshop } from '../support/trade.ts';

const CBR = { make: 'Honda', model: 'CBR600RR' };
const CLUTCH = { name: 'Clutch & cover', image: '/clutch.svg' };

const add = async (t, fields) => (await ok(t.admin.post('/diagrams', { ...CLUTCH, ...fields }))).insertedId;
const rowsOf = (...numbers) => numbers.map((number, index) => ({ ref: String(index + 1), number }));
const listed = (caller, filter) => ok(caller.get('/diagrams', { filter }));

async function offered(t, id, query) {
  const { items } = await ok(t.visitor.get(`/diagrams/${id}`, query));
  return items.map(({ part }) => part?.name ?? null);
}

test('a diagram keeps its references as text, with several spots or parts each, and is found after a renaming', async () => {
  const t = await testShop();
  const partId = await t.addPart({ name: 'Spring', sku: 'SP-1' });
  const spots = [
    { x: 0, y: 1 },
    { x: 0.123456789, y: 0.5 },
  ];
  const items = [
    { ref: '6:1', partId, quantity: 5, spots },
    { ref: '6:1', number: 'SP-2', remark: 'From frame 1001' },
    { ref: 7, name: '<b>Cover</b>' },
    { ref: '07', partId },
  ];
  const id = await add(t, { items });
  const diagram = await ok(t.visitor.get(`/diagrams/${id}`));
  expect(diagram).toMatchObject({ slug: `clutch-cover-${id}`, parts: 4, unplaced: 2, width: null });
  expect(diagram.items).toMatchObject([
    { ref: '6:1', name: 'Spring', number: 'SP-1', quantity: 5, spots: [spots[0], { x: 0.12346, y: 0.5 }] },
    { ref: '6:1', partId: null, part: null, quantity: 1, remark: 'From frame 1001' },
    { ref: '7', name: '<b>Cover</b>', part: null },
    { ref: '07', part: { _id: partId } },
  ]);

  await ok(t.admin.put(`/diagrams/${id}`, { name: 'Wet clutch', ifVersion: diagram.version }));
  const stale = await t.admin.put(`/diagrams/${id}`, { items: [], ifVersion: diagram.version });
  expect(stale).toMatchObject({ status: 409, body: { code: 'diagram_changed' } });
  const renamed = await ok(t.visitor.get(`/diagrams/${diagram.slug}`));
  expect(renamed).toMatchObject({ slug: `wet-clutch-${id}`, items: diagram.items });

  for (const [item, cause] of [
    [{ ref: '', name: 'Nut' }, 'ref'],
    [{ ref: '1' }, 'name'],
    [{ ref: '1', name: 'Nut', spots: [{ x: 1.01, y: 0 }] }, 'from 0 to 1'],
    [{ ref: '9b', partId: '999' }, 'reference 9b'],
  ]) {
    const { status, body } = await t.admin.put(`/diagrams/${id}`, { name: 'Lost', items: [item] });
    expect([status, body.message]).toEqual([400, expect.stringContaining(cause)]);
  }
  expect(await ok(t.visitor.get(`/diagrams/${id}`))).toEqual(renamed);

  const once = () => ok(t.admin.post('/diagrams', CLUTCH, { headers: { 'idempotency-key': 'a' } }));
  expect(await once()).toEqual(await once());
  await ok(t.admin.delete(`/diagrams/${id}`));
  expect(await listed(t.visitor, { partId })).toEqual([]);
  expect(await ok(t.visitor.get('/diagrams'))).toHaveLength(1);
});

test('a row offers what the shop sells today under its number', async () => {
  const t = await testShop();
  const id = await add(t, { items: rowsOf('90-601 a', '15410', 'N/A', '777', '888') });
  expect(await offered(t, id)).toEqual([null, null, null, null, null]);

  await t.addPart({ name: 'Pattern washer', numbers: ['90601A', 'n/a'] });
  const genuine = await t.addPart({ name: 'Genuine washer', sku: '90601-A', maxqty: 0 });
  await t.addPart({ name: 'Sold-out filter', numbers: ['15410'], maxqty: 0 });
  await t.addPart({ name: 'Other filter', numbers: ['15410'], fitment: [{ make: 'KTM', model: 'Duke' }] });
  await t.addPart({ name: 'Filter', numbers: ['15410'] });
  await t.addPart({ name: 'Draft', sku: '777', hidden: true });
  const newest = await t.addPart({ name: 'Third pump' });
  const supersededBy = await t.addPart({ name: 'Second pump', hidden: true, supersededBy: newest });
  await t.addPart({ name: 'First pump', numbers: ['888'], hidden: true, supersededBy });
  expect(await offered(t, id, { bike: CBR })).toEqual(['Genuine washer', 'Filter', null, null, 'Third pump']);
  const { matches } = await ok(t.admin.post('/diagrams/match', { numbers: ['888', '', '777'] }));
  expect(matches).toMatchObject([
    { number: '888', part: { _id: newest }, replaces: { name: 'First pump', number: '888' } },
    { part: null },
    { part: null },
  ]);
  expect(await listed(t.visitor, { partId: newest })).toMatchObject([{ _id: id, refs: ['5'] }]);

  const chosen = await add(t, { items: [{ ref: '1', partId: genuine }] });
  const [pattern] = await ok(t.visitor.get('/parts', { filter: { q: 'pattern' } }));
  expect(await listed(t.visitor, { partId: pattern._id })).toMatchObject([{ _id: id, refs: ['1'] }]);
  await ok(t.admin.delete(`/parts/${genuine}`));
  expect(await offered(t, chosen)).toEqual(['Pattern washer']);
  expect(await listed(t.visitor, { partId: pattern._id })).toHaveLength(2);
  const { items } = await ok(t.admin.get(`/diagrams/${chosen}`));
  expect(await ok(t.admin.put(`/diagrams/${chosen}`, { items }))).toMatchObject({ items });
});

test('of the parts that share a number, a row offers none that is for other bikes or was struck', async () => {
  const t = await testShop();
  const ktm = { fitment: [{ make: 'KTM', model: 'Duke' }] };
  const honda = { fitment: [CBR] };
  await t.addPart({ name: 'KTM bracket', sku: '11060', ...ktm });
  await t.addPart({ name: 'Gasket', numbers: ['11060'], maxqty: 0, ...honda });
  await t.addPart({ name: 'Filler', sku: 'N/A' });
  for (let count = 0; count < 11; count++) await t.addPart({ numbers: ['333'], maxqty: 0 });
  await t.addPart({ name: 'Twelfth', numbers: ['333'] });
  const seal = await t.addPart({ name: 'Seal', numbers: ['92055'], maxqty: 0 });
  const other = await t.addPart({ name: 'Not a seal', numbers: ['92055'] });
  const secret = await t.addPart({ name: 'Secret', sku: 'SECRET-1', hidden: true });
  const replaced = await t.addPart({ name: 'Secret too', hidden: true, supersededBy: seal });
  const picks = [seal, secret, replaced].map((partId) => ({ ref: 'A', partId }));
  const id = await add(t, { ...honda, items: [...rowsOf('11060', 'N/A', '333', '92055'), ...picks] });
  expect(await offered(t, id)).toEqual(['Gasket', null, 'Twelfth', 'Not a seal', 'Seal', null, 'Seal']);
  expect(JSON.stringify(await ok(t.visitor.get(`/diagrams/${id}`)))).not.toMatch(/secret/i);
  const { matches } = await ok(t.admin.post('/diagrams/match', { numbers: ['11060'], bikes: [CBR] }));
  expect(matches).toMatchObject([{ part: { name: 'Gasket' } }]);

  await ok(t.admin.put(`/parts/${seal}/matches/${other}`, { struck: true }));
  expect((await offered(t, id)).slice(3, 5)).toEqual([null, 'Seal']);
  await ok(t.admin.put(`/diagrams/${id}`, { items: [{ ref: '1', partId: seal, number: '92055' }] }));
  await ok(t.admin.delete(`/parts/${seal}`));
  expect(await offered(t, id)).toEqual([null]);
});

test("each caller gets her own price, and only the team sees a hidden diagram or the shelf's counts", async () => {
  const t = await testShop();
  const partId = await t.addPart({ price: 20 });
  const id = await add(t, { items: [{ ref: '1', partId }] });
  const group = await ok(t.admin.post('/price-groups', { name: 'Workshops', percent: 25 }));
  const partFor = async (caller) => (await ok(caller.get(`/diagrams/${id}`))).items[0].part;
  expect((await partFor(await workshop(t, { priceGroupId: group.insertedId }))).yourPrice).toBe(15);
  expect((await partFor(t.customer)).yourPrice).toBe(20);
  expect(await partFor(t.customer)).not.toHaveProperty('onHand');
  await ok(t.admin.put(`/diagrams/${id}`, { hidden: true }));
  expect(await listed(t.customer, { partId })).toEqual([]);
  expect(await listed(t.admin, { visibility: 'hidden' })).toMatchObject([{ _id: id }]);
});

test('one diagram serves many bikes, each in its years', async () => {
  const t = await testShop();
  const fitment = [
    { ...CBR, yearFrom: 2007, yearTo: 2012 },
    { make: 'Yamaha', model: 'MT-07', yearFrom: 2014 },
  ];
  await add(t, { fitment });
  await add(t, { name: 'Frame' });
  for (const [filter, count] of [
    [{ bike: { make: 'HONDA', model: 'cbr 600 rr' } }, 1],
    [{ bike: { ...CBR, year: 2012 } }, 1],
    [{ bike: { ...CBR, year: 2013 } }, 0],
    [{ bike: { make: 'Yamaha', model: 'MT07', year: 2030 } }, 1],
    [{ q: 'mt-07 CLUTCH' }, 1],
    [{ q: 'honda frame' }, 0],
    [{ q: '%' }, 0],
  ])
    expect(await listed(t.visitor, filter), JSON.stringify(filter)).toHaveLength(count);
});

test('the shop measures its own upload, and forgets the size with the picture', async () => {
  const t = await testShop();
  const create = { width: 90, height: 60, channels: 3, background: 'white' };
  const image = await t.shop.images.save(await prepareImage(await sharp({ create }).png().toBuffer()));
  const id = await add(t, { image });
  const change = (fields) => ok(t.admin.put(`/diagrams/${id}`, fields));
  expect(await change({ note: 'Left side' })).toMatchObject({ width: 90, height: 60 });
  expect(await change({ image: '/other.svg' })).toMatchObject({ width: null, height: null });
});

test('the sample diagrams are whole, offer only parts that fit, and go with the samples', async () => {
  const t = await testShop({ SAMPLE_DATA: 'true' });
  const diagrams = await ok(t.visitor.get('/diagrams'));
  expect(diagrams).toHaveLength(3);
  for (const { _id, image, fitment, unplaced, sample } of diagrams) {
    expect([unplaced, sample]).toEqual([0, true]);
    expect(existsSync(new URL(`../../../storefront/public${image}`, import.meta.url))).toBe(true);
    for (const { make, model, yearFrom: year } of fitment) {
      const bike = { make, model, year };
      for (const { number, part } of (await ok(t.visitor.get(`/diagrams/${_id}`, { bike }))).items)
        expect(part?.fit.state, number).toBe(number.startsWith('SAMPLE-9') ? undefined : 'fits');
    }
  }
  const own = await add(t, {});
  await ok(t.admin.delete('/samples'));
  expect(await ok(t.visitor.get('/diagrams'))).toMatchObject([{ _id: own }]);
});
