import { afterAll, expect, test } from 'vitest';
import { everyRow } from '../support/books.ts';
import { ok, openTestShop } from '../support/shop.ts';

// The table is in the *.rows.ts files. A row is [route, statuses, request]: the statuses are for a visitor,
// the customer whom the request concerns, another customer and an admin, and `request` prepares the call.
const TABLE = Object.values(import.meta.glob('./*.rows.ts', { eager: true })).flatMap((file) => file.default);
const CALLERS = ['visitor', 'customer', 'other', 'admin'];

const t = await openTestShop();
afterAll(() => t.close());

test('the table has every route', async () => {
  const { paths } = await ok(t.visitor.get('/openapi.json'));
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect([...new Set(TABLE.map(([route]) => route))].sort()).toEqual(routes.sort());
});

test.each(TABLE)('%s answers %j', async (route, expected, request = () => ({})) => {
  const [method, pattern] = route.split(' ');
  const statuses = [];
  for (const who of CALLERS) {
    const people = {
      visitor: t.visitor,
      customer: await t.user(),
      other: await t.user(),
      admin: await t.user('admin'),
    };
    const { body, headers, query = '', ...params } = await request({ ...t, ...people, caller: people[who] });
    const path = pattern.replace(/\{(\w+)\}/g, (_, name) => params[name]) + query;
    const before = await everyRow(t.db);
    const { status } = await people[who].call(method, path, body, { headers });
    if (status >= 400) expect(await everyRow(t.db)).toEqual(before);
    statuses.push(status);
  }
  expect(statuses).toEqual(expected);
});
