import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ok, openTestShop, testShop } from '../support/shop.ts';
import { contentsReader } from './contents.ts';
import { CALLERS } from './statuses.ts';

// The table is in the *.rows.ts files. A row is [route, statuses, request], with one status for each of CALLERS.
// `request` is given the test shop and the `caller`. It prepares what the call needs, and returns the path's
// parameters along with any `body`, `headers` and `query`.
const FILES = Object.entries(import.meta.glob('./*.rows.ts', { eager: true, import: 'default' }));
const TABLE = FILES.flatMap(([, rows]) => rows);

test('the table has every route', async () => {
  const t = await testShop();
  const { paths } = await ok(t.visitor.get('/openapi.json'));
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect([...new Set(TABLE.map(([route]) => route))].sort()).toEqual(routes.sort());
});

test('a changed value shows in what a refusal is checked against', async () => {
  const t = await testShop();
  const contents = await contentsReader(t.db);
  const before = await contents();
  await ok(t.customer.put('/me', { name: 'Another Name' }));
  expect((await contents()).users).not.toBe(before.users);
});

/** Each call gets new accounts, because it may end a session or change a role. */
async function newPeople(t, who) {
  const customer = await t.user();
  if (who === 'visitor') return { customer, caller: t.visitor };
  if (who === 'customer') return { customer, caller: customer };
  return { customer, caller: await t.user(who === 'other' ? 'customer' : who) };
}

describe.each(FILES)('%s', (_file, rows) => {
  let t, contents;
  beforeAll(async () => {
    t = await openTestShop();
    contents = await contentsReader(t.db);
  });
  afterAll(() => t.close());

  test.each(rows)('%s answers %j', async (route, expected, request = () => ({})) => {
    const [method, pattern] = route.split(' ');
    const statuses = [];
    for (const [index, who] of CALLERS.entries()) {
      const people = await newPeople(t, who);
      const { body, headers, query = '', ...params } = await request({ ...t, ...people });
      const path = pattern.replace(/\{(\w+)\}/g, (_, name) => params[name]) + query;
      const refused = expected[index] >= 400;
      const before = refused && (await contents());
      const { status } = await people.caller.call(method, path, body, { headers });
      if (refused) expect(await contents(), `${who} changed nothing`).toEqual(before);
      statuses.push(status);
    }
    expect(statuses, CALLERS.join(', ')).toEqual(expected);
  });
});
