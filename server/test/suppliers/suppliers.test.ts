import { expect, test } from 'vitest';
import { fileShop, ok, PART, testShop } from '../support/shop.ts';
import { addSupplier, receive } from './support.ts';

const t = await fileShop();

const listed = async (filter, caller = t.admin) =>
  (await ok(caller.get('/parts', { filter }))).map(({ _id }) => _id);

test('a supplier is added once, changed field by field, and refused with a reason', async () => {
  const body = { name: 'Sample Wholesale', email: 'Orders@Example.com', markup: { percent: '40' } };
  const add = () => ok(t.admin.post('/suppliers', body, { headers: { 'idempotency-key': 'one' } }));
  const { insertedId: id } = await add();
  expect((await add()).insertedId).toBe(id);
  await ok(t.admin.put(`/suppliers/${id}`, { leadDays: 4, accountNumber: 'K-17' }));
  expect(await ok(t.admin.get('/suppliers', { filter: { q: 'wholes' } }))).toMatchObject([
    {
      email: 'orders@example.com',
      leadDays: 4,
      accountNumber: 'K-17',
      markup: { percent: 40, ending: null },
      parts: 0,
    },
  ]);
  expect(await ok(t.admin.put(`/suppliers/${id}`, { email: '', markup: null }))).toMatchObject({
    email: '',
    markup: null,
    leadDays: 4,
  });
  for (const wrong of [
    { name: ' ' },
    { email: 'x' },
    { leadDays: 366 },
    { markup: { percent: 5, ending: 0.999 } },
  ])
    expect((await t.admin.put(`/suppliers/${id}`, wrong)).body.message).toMatch(Object.keys(wrong)[0]);
});

test('customers are promised the lead time of the supplier that the part would be ordered from', async () => {
  const [slow, quick] = [
    await addSupplier(t, 'Slow', { leadDays: 20 }),
    await addSupplier(t, 'Quick', { leadDays: 2 }),
  ];
  const id = await t.addPart({
    maxqty: 0,
    backorder: true,
    supplies: [{ supplierId: quick }, { supplierId: slow }],
  });
  const promised = async () => (await ok(t.visitor.get('/parts', { filter: { id: [id] } })))[0].leadDays;
  const after = async (call) => (await ok(call)) && promised();
  expect(await promised()).toBe(2);
  expect(await after(t.admin.put(`/suppliers/${quick}`, { leadDays: 3 }))).toBe(3);
  const supplies = [{ supplierId: quick, stock: 0 }, { supplierId: slow }];
  expect(await after(t.admin.put(`/parts/${id}`, { supplies }))).toBe(20);
  expect(await after(t.admin.delete(`/suppliers/${slow}`))).toBe(3);
  expect(await after(t.admin.put(`/parts/${id}`, { leadDays: 9 }))).toBe(9);
  expect(await after(t.admin.put(`/parts/${id}`, { leadDays: null, supplies: [] }))).toBe(7);
});

test('customers see no bin, level or supplier, and staff see no cost', async () => {
  const supplierId = await addSupplier(t, 'Secret Source');
  const supply = { supplierId, sku: 'SRC-7731', stock: 5 };
  const fields = { bin: 'Q-44', reorderAt: 0, reorderTo: 6, supplies: [{ ...supply, cost: 8.25 }] };
  const id = await t.addPart(fields);
  expect(await t.part(id)).toMatchObject({ ...fields, backorder: false, leadDays: null });
  const staff = await t.user('staff');
  expect((await ok(staff.get(`/parts/${id}`))).supplies).toEqual([supply]);
  expect(JSON.stringify(await ok(t.customer.get(`/parts/${id}`)))).not.toMatch(/"bin|reorder|suppl|cost/);

  for (const filter of [{ bin: 'q-4' }, { supplierId }, { q: 'src 7731' }, { supplierId, backorder: false }])
    expect(await listed(filter, staff)).toEqual([id]);
  expect(await listed({ supplierId, backorder: true })).toEqual([]);
  expect(await listed({ q: 'SRC-7731' }, t.customer)).toEqual([]);
  for (const filter of [{ bin: 'Q' }, { supplierId }])
    expect((await t.customer.get('/parts', { filter })).status).toBe(403);
});

test('wrong supplies or levels are refused, and save nothing', async () => {
  const supplierId = await addSupplier(t, 'Twice');
  const wrongs = [
    [{ supplies: [{ supplierId: '999' }] }, /suppliers of this shop/],
    [{ supplies: [{ supplierId }, { supplierId }] }, /only once/],
    [{ supplies: [{ supplierId, cost: 1.234 }] }, /decimals/],
    [{ reorderAt: 5, reorderTo: 4 }, /reorderTo must not be below/],
  ];
  for (const [fields, message] of wrongs) {
    const { status, body } = await t.admin.post('/addpart', { ...PART, name: 'Unsaved', ...fields });
    expect([status, body.message]).toEqual([400, expect.stringMatching(message)]);
  }
  expect(await listed({ q: 'Unsaved' })).toEqual([]);
});

test("a save from before a receipt, or before a change of the part's supplies, is refused", async () => {
  const supplierId = await addSupplier(t, 'Changing');
  const id = await t.addPart({ cost: 10, supplies: [{ supplierId, cost: 10 }] });
  const changes = [
    () => receive(t, id, 11, 12),
    () => ok(t.admin.put(`/parts/${id}`, { supplies: [{ supplierId, cost: 12 }] })),
  ];
  for (const change of changes) {
    const { version, cost, supplies } = await t.part(id);
    await change();
    expect((await t.admin.put(`/parts/${id}`, { cost, supplies, ifVersion: version })).status).toBe(409);
  }
  expect(await t.part(id)).toMatchObject({ cost: 11, supplies: [{ cost: 12 }] });
});

test("a supplier's parts are changed in bulk, and levels that would cross are skipped", async () => {
  const supplierId = await addSupplier(t, 'Bulk');
  const supplies = [{ supplierId }];
  const [one, two, other] = [
    await t.addPart({ supplies }),
    await t.addPart({ supplies, reorderTo: 2 }),
    await t.addPart(),
  ];
  const bulk = (change) => ok(t.admin.post('/parts/bulk', { filter: { supplierId }, change }));
  expect(await bulk({ backorder: true, leadDays: 5, bin: 'C-1' })).toMatchObject({ matched: 2, changed: 2 });
  expect(await bulk({ backorder: true })).toMatchObject({ changed: 0 });
  expect(await bulk({ reorderAt: 3 })).toMatchObject({
    changed: 1,
    skipped: [{ reason: expect.stringMatching(/reorder level/) }],
  });
  expect(await Promise.all([one, two, other].map(t.part))).toMatchObject([
    { backorder: true, leadDays: 5, bin: 'C-1', reorderAt: 3 },
    { backorder: true, reorderAt: null },
    { backorder: false, bin: '' },
  ]);
});

test("suppliers' costs keep their face value in a new currency", async () => {
  const own = await testShop();
  const id = await own.addPart({ supplies: [{ supplierId: await addSupplier(own, 'Sample'), cost: 12.5 }] });
  await ok(own.admin.put('/settings', { currency: 'JPY' }));
  expect((await own.part(id)).supplies).toMatchObject([{ cost: 13 }]);
});

test("a currency without decimals takes the ending off a supplier's markup", async () => {
  const t = await testShop();
  const { insertedId } = await ok(
    t.admin.post('/suppliers', { name: 'Sample', markup: { percent: 40, ending: 0.99 } }),
  );
  await ok(t.admin.put('/settings', { currency: 'JPY' }));
  expect((await ok(t.admin.get(`/suppliers/${insertedId}`))).markup).toEqual({ percent: 40, ending: null });
});
