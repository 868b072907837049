import { expect, test, vi } from 'vitest';
import { SKIPS } from '../../src/catalogue/bulk-changes/change-one.ts';
import { BULK_BATCH } from '../../src/catalogue/bulk-changes/write-change.ts';
import { writeParts } from '../../src/catalogue/parts/write-parts.ts';
import { runningShop } from '../support/places.ts';
import { ok, testShop } from '../support/shop.ts';

const RAISE = { filter: {}, change: { pricePercent: 10 } };
const keyed = (key) => (key ? { headers: { 'idempotency-key': key } } : {});

/** A shop whose parts all cost 10.00. */
async function shopOf(count) {
  const t = await testShop();
  const parts = Array.from({ length: count }, (_, number) => ({ name: `Bolt ${number}`, price: 1000 }));
  const ids = await t.db.transaction().execute((trx) => writeParts(trx, parts));
  return {
    ...t,
    ids,
    raise: (key, more) => t.admin.post('/parts/bulk', { ...RAISE, ...more }, keyed(key)),
    stateOf: async (key) => (await ok(t.admin.get(`/attempts?key=${key}`))).state,
    /** How many parts have each price, in cents. */
    async prices() {
      const rows = await t.db
        .selectFrom('parts')
        .select(({ fn }) => ['price', fn.countAll().as('count')])
        .groupBy('price')
        .execute();
      return Object.fromEntries(rows.map(({ price, count }) => [price, count]));
    },
  };
}

/** Lets one batch through, and does `meanwhile` before the next begins. */
function afterFirstBatch({ db }, meanwhile) {
  const begin = db.transaction.bind(db);
  vi.spyOn(db, 'transaction')
    .mockImplementationOnce(begin)
    .mockImplementationOnce(() => ({
      async execute(work) {
        await meanwhile();
        return begin().execute(work);
      },
    }));
}

test('a retry after a lost answer changes nothing, and says so', async () => {
  const t = await shopOf(2);
  await ok(t.raise('one', { preview: true }));
  expect(await t.stateOf('one')).toBe('open');
  await ok(t.raise('one'));
  expect(await t.stateOf('one')).toBe('done');
  expect(await ok(t.raise('one', { preview: true }))).toMatchObject({ changed: 0 });
  expect(await ok(t.raise('one'))).toMatchObject({
    changed: 0,
    skipped: [{ reason: SKIPS.earlier, count: 2 }],
  });
  expect((await t.raise('one', { change: { pricePercent: 5 } })).status).toBe(409);
  expect(await t.prices()).toEqual({ 1100: 2 });

  await ok(t.raise('two'));
  await ok(t.raise());
  expect(await t.prices()).toEqual({ 1331: 2 });
});

test.each([
  ['the same key', 'one'],
  ['another key', 'two'],
  ['no key', undefined],
])('a change that an outage cut short is finished by sending it with %s', async (_name, key) => {
  const t = await shopOf(BULK_BATCH + 3);
  afterFirstBatch(t, () => Promise.reject(new Error('Connection terminated')));
  expect((await t.raise('one')).status).toBe(503);
  expect(await t.prices()).toEqual({ 1000: 3, 1100: BULK_BATCH });
  expect(await t.stateOf('one')).toBe('open');

  const rest = { changed: 3, skipped: [{ reason: SKIPS.earlier, count: BULK_BATCH }] };
  expect(await ok(t.raise(key, { preview: true }))).toMatchObject(rest);
  expect(await ok(t.raise(key))).toMatchObject(rest);
  expect(await t.stateOf('one')).toBe('done');
  expect(await ok(t.raise('one'))).toMatchObject({ changed: 0 });
  expect(await t.prices()).toEqual({ 1100: BULK_BATCH + 3 });
});

test('retries that arrive while it runs share the work', async () => {
  const t = await shopOf(2 * BULK_BATCH + 1);
  const reports = await Promise.all([1, 2, 3].map(() => ok(t.raise('one'))));
  expect(reports.reduce((sum, { changed }) => sum + changed, 0)).toBe(t.ids.length);
  expect(await t.prices()).toEqual({ 1100: t.ids.length });
});

test('edits, deletions and orders made while it runs are kept', async () => {
  const t = await shopOf(BULK_BATCH + 2);
  const [edited, deleted] = t.ids.slice(-2).map(String);
  let order: string;
  afterFirstBatch(t, async () => {
    await ok(t.admin.put(`/parts/${edited}`, { name: 'Axle Bolt', price: 20, maxqty: 5 }));
    await ok(t.admin.delete(`/parts/${deleted}`));
    order = await t.placeOrder(edited);
  });
  expect(await ok(t.raise())).toMatchObject({
    changed: BULK_BATCH + 1,
    skipped: [{ reason: SKIPS.gone, rows: [{ _id: deleted }] }],
  });
  expect(await t.part(edited)).toMatchObject({ name: 'Axle Bolt', price: 22, maxqty: 4, reserved: 1 });
  expect(await t.order(order)).toMatchObject({ grandTotal: 20 });
});

test('after the shop is killed in the middle, a retry leaves every price raised once', async () => {
  const t = await shopOf(8 * BULK_BATCH);
  const running = await runningShop(t.settings);
  const options = { token: t.admin.token, body: RAISE, ...keyed('one') };
  const lost = running.call('POST', '/parts/bulk', options).catch(() => undefined);
  await expect.poll(t.prices, { interval: 5, timeout: 20_000 }).toHaveProperty('1100');
  await running.stop('SIGKILL');
  await lost;

  await ok(t.raise('one'));
  expect(await t.prices()).toEqual({ 1100: t.ids.length });
});

test('a change is refused if a price or the matching parts differ from its preview, but its retry is not', async () => {
  const t = await shopOf(2);
  const previewed = async () => ({ ifVersion: (await ok(t.raise('one', { preview: true }))).version });
  for (const meanwhile of [
    () => ok(t.admin.put(`/parts/${t.ids[0]}`, { price: 20 })),
    () => t.addPart({ price: 30 }),
  ]) {
    const seen = await previewed();
    await meanwhile();
    expect(await t.raise('one', seen)).toMatchObject({ status: 409, body: { code: 'preview_changed' } });
  }
  const seen = await previewed();
  await t.placeOrder(String(t.ids[1] + 1));
  expect(await ok(t.raise('one', seen))).toMatchObject({ changed: 3 });
  expect(await ok(t.raise('one', seen))).toMatchObject({ changed: 0 });
  expect(await t.prices()).toEqual({ 1100: 1, 2200: 1, 3300: 1 });
});
