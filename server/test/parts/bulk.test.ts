import { expect, test } from 'vitest';
import { SKIPS } from '../../src/catalogue/bulk-changes/change-one.ts';
import { writeParts } from '../../src/catalogue/parts/write-parts.ts';
import { sendRestockAlerts } from '../../src/catalogue/restock-alerts/send-restock-alerts.ts';
import { ok, testShop } from '../support/shop.ts';

const bulk = (t, filter, change, more) => ok(t.admin.post('/parts/bulk', { filter, change, ...more }));
const skips = ({ skipped }) =>
  Object.fromEntries(skipped.map(({ reason, rows }) => [reason, rows.map(({ _id }) => _id)]));

test.each([
  ['USD', 19.99, 10, 21.99],
  ['USD', 0.05, 10, 0.06],
  ['USD', 0.15, -10, 0.14],
  ['USD', 1, 0.5, 1.01],
  ['USD', 50, 1.15, 50.58],
  ['USD', 50, 0.29, 50.15],
  ['USD', 99_999_999.99, -0.01, 99_989_999.99],
  ['JPY', 105, 10, 116],
])('in %s, %d changed by %d percent is %d', async (currency, price, pricePercent, newPrice) => {
  const t = await testShop();
  await ok(t.admin.put('/settings', { currency }));
  const id = await t.addPart({ price, sku: 'CC-1' });
  const examples = [{ _id: id, name: 'Clutch Cable', sku: 'CC-1', price, newPrice }];
  const report = { matched: 1, version: expect.any(String), changed: 1, skipped: [], currency, examples };

  const before = await t.part(id);
  expect(await bulk(t, {}, { pricePercent }, { preview: true })).toEqual(report);
  expect(await t.part(id)).toEqual(before);
  expect(await bulk(t, {}, { pricePercent })).toEqual(report);
  expect(await t.part(id)).toEqual({
    ...before,
    price: newPrice,
    yourPrice: newPrice,
    version: expect.any(String),
  });
});

test('a filter takes exactly the parts that the list shows', async () => {
  const t = await testShop();
  const fitment = [{ make: 'Honda', model: 'CB500F', yearFrom: 2013, yearTo: 2018 }];
  const pads = await t.addPart({ name: 'Brake Pads', brand: 'Acme', category: 'Brakes', fitment });
  const disc = await t.addPart({ name: 'Brake Disc', category: 'brakes', maxqty: 0 });
  const hose = await t.addPart({ name: 'Brake Hose', brand: 'Acme', hidden: true });
  const cable = await t.addPart();
  for (const [filter, expected] of [
    [{}, [pads, disc, cable]],
    [{ visibility: 'hidden' }, [hose]],
    [{ q: 'brake', visibility: 'all' }, [pads, disc, hose]],
    [{ q: 'clucth' }, [cable]],
    [{ q: 'purple brake pads' }, []],
    [{ category: 'BRAKES' }, [pads, disc]],
    [{ brand: 'acme', visibility: 'all' }, [pads, hose]],
    [{ inStock: false }, [disc]],
    [{ make: 'Honda', model: 'CB500F', year: 2015 }, [pads]],
    [{ id: [cable, pads, pads], q: 'brake' }, [pads]],
    [{ _id: [cable] }, [cable]],
    [{ id: [] }, []],
  ]) {
    const listed = await ok(t.admin.get('/parts', { filter, sort: ['id', 'ASC'] }));
    const { changed, examples } = await bulk(t, filter, { pricePercent: 10 });
    const ids = (parts) => parts.map(({ _id }) => _id);
    expect([ids(listed), ids(examples), changed], JSON.stringify(filter)).toEqual([
      expected,
      expected,
      expected.length,
    ]);
  }
});

test('hiding, showing and relabelling reach search, versions and restock alerts', async () => {
  const t = await testShop();
  const id = await t.addPart({ maxqty: 0 });
  const { version } = await t.part(id);
  const found = async (filter) => (await ok(t.visitor.get('/search', { filter }))).total;
  const alerts = async () => {
    await sendRestockAlerts(t.shop);
    return t.db.selectFrom('mails').select('id').where('subject', 'like', 'Back in stock%').execute();
  };
  await ok(t.visitor.post(`/parts/${id}/restock-alerts`, { email: 'rider@example.com' }));

  await bulk(t, { id: [id] }, { hidden: true });
  await ok(t.admin.put(`/parts/${id}`, { maxqty: 5 }));
  expect([await found({}), await alerts()]).toEqual([0, []]);

  await bulk(t, { id: [id] }, { hidden: false, brand: 'Acme', category: 'Controls' });
  expect([await found({ q: 'acme' }), await found({ category: 'Controls' })]).toEqual([1, 1]);
  expect(await alerts()).toHaveLength(1);
  const stale = await t.admin.put(`/parts/${id}`, { brand: '', ifVersion: version });
  expect(stale.status).toBe(409);

  await bulk(t, { brand: 'Acme' }, { brand: '' });
  expect(await t.part(id)).toMatchObject({ brand: '', category: 'Controls', maxqty: 5 });
});

test('each part that is skipped is named, with the reason, and gets none of the change', async () => {
  const t = await testShop();
  const [plain, cent, dear, gone] = [
    await t.addPart(),
    await t.addPart({ price: 0.01 }),
    await t.addPart({ price: 100_000_000 }),
    await t.addPart({ name: 'Old Seal' }),
  ];
  const unpriced = await t.addPart({ price: 0, hidden: true });
  await ok(t.admin.delete(`/parts/${gone}`));

  const raised = await bulk(t, { id: [plain, cent, dear, gone, unpriced, '999'] }, { pricePercent: 10 });
  expect(raised).toMatchObject({ matched: 6, changed: 1 });
  expect(skips(raised)).toEqual({
    [SKIPS.samePrice]: [cent],
    [SKIPS.tooDear]: [dear],
    [SKIPS.gone]: [gone, '999'],
    [SKIPS.noPrice]: [unpriced],
  });
  expect(raised.skipped.find(({ reason }) => reason === SKIPS.gone).rows[0].name).toBe('Old Seal');

  const shown = await bulk(t, { id: [plain, unpriced] }, { hidden: false });
  expect(skips(shown)).toEqual({ [SKIPS.same]: [plain], [SKIPS.noPrice]: [unpriced] });
  const unlisted = await bulk(t, { id: [plain, unpriced], visibility: 'hidden' }, { category: 'Seals' });
  expect(unlisted).toMatchObject({ matched: 2, changed: 1 });
  expect(skips(unlisted)).toEqual({ 'It is no longer in this list.': [plain] });
  const cut = await bulk(t, { id: [cent] }, { pricePercent: -60, brand: 'Acme' });
  expect(skips(cut)).toEqual({ [SKIPS.free]: [cent] });
  expect(await t.part(cent)).toMatchObject({ price: 0.01, brand: '' });
});

test('a long list of skipped parts is counted in full and named in part', async () => {
  const t = await testShop();
  const parts = Array.from({ length: 60 }, (_, number) => ({ name: `Bolt ${number}`, price: 100 }));
  await t.db.transaction().execute((trx) => writeParts(trx, parts));
  const [{ count, rows }] = (await bulk(t, {}, { hidden: false })).skipped;
  expect([count, rows.length]).toEqual([60, 50]);
  const { changed, examples } = await bulk(t, {}, { hidden: true });
  expect([changed, examples.length]).toEqual([60, 10]);
});

test('a request that is unclear is refused, and changes nothing', async () => {
  const t = await testShop();
  const id = await t.addPart();
  const before = await t.part(id);
  for (const body of [
    { change: { hidden: true } },
    { filter: { colour: 'red' }, change: { hidden: true } },
    { filter: { id: ['clutch-cable'] }, change: { hidden: true } },
    { filter: {}, change: { hidden: true }, Preview: true },
    ...[{ brand: '' }, { category: ' ' }, { q: '' }, { year: '' }].map((filter) => ({
      filter,
      change: { hidden: true },
    })),
    { filter: {}, change: {} },
    { filter: {}, change: { price: 5 } },
    ...[-100, 1001, 0.001, '', 'ten', null].map((pricePercent) => ({ filter: {}, change: { pricePercent } })),
  ]) {
    expect((await t.admin.post('/parts/bulk', body)).status, JSON.stringify(body)).toBe(400);
  }
  expect(await t.part(id)).toEqual(before);
});
