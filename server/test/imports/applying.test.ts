import { expect, test } from 'vitest';
import { applyImport, beginApplying } from '../../src/office/imports/apply-import.ts';
import { forgetOldImports, resumeImports } from '../../src/office/imports/run-import.ts';
import { advanceClock, ok, testShop } from '../support/shop.ts';
import { fileForm } from '../support/uploads.ts';
import { apply, catalogue, manyParts, stored } from './support.ts';

const upload = (t, bytes) => t.admin.post('/imports', fileForm(bytes, { field: 'file', name: 'spring.csv' }));

async function reaches(t, id, status) {
  const view = () => ok(t.admin.get(`/imports/${id}`));
  await expect.poll(async () => (await view()).status, { timeout: 100_000 }).toBe(status);
  return view();
}

test('upload, answer, preview, apply and download the refused rows', async () => {
  const t = await testShop();
  const lines = [
    'SKU,Name,Price',
    ...Array.from({ length: 450 }, (_, n) => `P-${n},Gasket ${n},4.50`),
    'BAD,=cmd(),soon',
  ];
  const { _id } = await ok(upload(t, lines.join('\n')));
  expect((await reaches(t, _id, 'asking')).questions).toMatchObject([{ about: 'stock' }]);
  expect((await t.admin.post(`/imports/${_id}/apply`)).body.code).toBe('import_not_ready');

  await ok(t.admin.put(`/imports/${_id}`, { stock: 3 }));
  expect((await reaches(t, _id, 'ready')).counts).toEqual({
    create: 450,
    update: 0,
    unchanged: 0,
    refuse: 1,
    warned: 0,
  });
  const page = await ok(t.admin.get(`/imports/${_id}/rows?kind=create&offset=399&limit=2`));
  expect(page.map(({ sku }) => sku)).toEqual(['P-399', 'P-400']);
  expect(await ok(t.admin.get(`/imports/${_id}/refused`))).toBe(
    `\ufeffRow,Problem,SKU,Name,Price\r\n452,"Price: ""soon"" is not a number.",BAD,'=cmd(),soon\r\n`,
  );
  expect(await catalogue(t)).toEqual([]);

  await Promise.all([1, 2].map(() => ok(t.admin.post(`/imports/${_id}/apply`))));
  await reaches(t, _id, 'done');
  const history = await t.db.selectFrom('stock_movements').selectAll().execute();
  expect(history).toHaveLength(450);
  expect(history[0]).toMatchObject({
    reason: 'import',
    on_hand_change: 3,
    actor_id: t.admin.id,
    note: 'spring.csv',
  });

  advanceClock(8 * 24 * 3_600_000);
  await forgetOldImports(t.shop);
  expect(await t.db.selectFrom('import_batches').select('number').execute()).toEqual([]);
});

test('a file that is too large or unreadable gets its reason', async () => {
  const t = await testShop();
  expect(await upload(t, Buffer.alloc(50 * 1024 * 1024 + 1))).toMatchObject({
    status: 413,
    body: { message: 'The file is larger than 50 MB.' },
  });
  const { _id } = await ok(upload(t, '%PDF-1.7'));
  expect((await reaches(t, _id, 'failed')).error).toMatch(/not a CSV/);
});

test('a preview cannot be applied once parts have changed', async () => {
  const t = await testShop();
  const [first, second] = [await stored(t, manyParts(2)), await stored(t, manyParts(2))];
  const record = await beginApplying(t.db, first.id, null);
  expect((await t.admin.post(`/imports/${second.id}/apply`)).body.code).toBe('import_running');
  await applyImport(t.db, record);
  expect((await t.admin.post(`/imports/${second.id}/apply`)).body.code).toBe('import_stale');
  expect((await ok(t.admin.get(`/imports/${second.id}`))).status).toBe('stale');
});

test.each(['EUR', 'JPY'])(
  'a preview in USD cannot be applied once the shop sells in %s',
  async (currency) => {
    const t = await testShop();
    const { id } = await stored(t, manyParts(2));
    await ok(t.admin.put('/settings', { currency }));
    expect((await t.admin.post(`/imports/${id}/apply`)).body.code).toBe('import_stale');
    expect(await catalogue(t)).toEqual([]);
  },
);

test('a new currency stops an import, and importing again brings the rest at face value', async () => {
  const t = await testShop();
  const lines = manyParts(1000);
  const { id } = await stored(t, lines);
  const record = await beginApplying(t.db, id, null);
  const stopping = new AbortController();
  await applyImport(t.db, record, stopping.signal, () => stopping.abort());
  const before = (await catalogue(t)).length;

  await ok(t.admin.put('/settings', { currency: 'JPY' }));
  await applyImport(t.db, record);
  expect(await ok(t.admin.get(`/imports/${id}`))).toMatchObject({
    status: 'failed',
    error: expect.stringContaining('currency changed'),
  });
  expect(await catalogue(t)).toHaveLength(before);

  await apply(t, lines);
  expect((await catalogue(t)).map(({ price }) => price)).toEqual(Array(1000).fill(5));
});

test('an edit during the import refuses only the rows that it concerns', async () => {
  const t = await testShop();
  const doomed = await t.addPart({ sku: 'P-0' });
  const { id } = await stored(t, manyParts(4));
  const record = await beginApplying(t.db, id, null);
  await ok(t.admin.delete(`/parts/${doomed}`));
  await t.addPart({ sku: 'P-2', name: 'Typed in' });
  await applyImport(t.db, record);
  expect((await catalogue(t)).map(({ name }) => name)).toEqual(['Typed in', 'Gasket 1', 'Gasket 3']);
  expect((await ok(t.admin.get(`/imports/${id}`))).counts).toMatchObject({ create: 2, update: 0, refuse: 2 });
});

test('the shop takes orders during an import, which keeps their reservations', async () => {
  const t = await testShop();
  const lines = manyParts(3000);
  await apply(t, [lines[0], lines.at(-1).replace(',7,', ',500,')]);
  const [{ id: partId }] = await catalogue(t);
  const { id } = await stored(t, lines);
  await ok(t.admin.post(`/imports/${id}/apply`));

  const progress = [];
  for (let order = 0; order < 3; order++) {
    await t.placeOrder(String(partId), 2);
    progress.push((await ok(t.admin.get(`/imports/${id}`))).progress);
  }
  expect(progress[0]).toBeLessThan(1);
  await reaches(t, id, 'done');
  expect(await t.part(partId)).toMatchObject({ onHand: 7, reserved: 6, maxqty: 1 });
});

test('an interrupted import is resumed once, however many instances find it', async () => {
  const t = await testShop();
  const { id } = await stored(t, manyParts(1000));
  const stopping = new AbortController();
  await applyImport(t.db, await beginApplying(t.db, id, null), stopping.signal, () => stopping.abort());
  const before = (await catalogue(t)).length;
  expect(before).toBeGreaterThan(0);
  expect(before).toBeLessThan(1000);

  advanceClock(60_000);
  await Promise.all([1, 2].map(() => resumeImports(t.shop, new AbortController().signal)));
  expect(await catalogue(t)).toHaveLength(1000);
  expect(await t.db.selectFrom('stock_movements').select('id').execute()).toHaveLength(1000);
});
