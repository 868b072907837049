import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { everyRow } from '../support/books.ts';
import { ok, openTestShop, testShop } from '../support/shop.ts';

// The table is in the *.rows.ts files. A row is [route, statuses, request]: the statuses are for a visitor,
// the customer whom the request concerns, another customer and an admin, and `request` prepares the call.
const FILES = Object.entries(import.meta.glob('./*.rows.ts', { eager: true, import: 'default' }));
const TABLE = FILES.flatMap(([, rows]) => rows);
const CALLERS = ['visitor', 'customer', 'other', 'admin'];

test('the table has every route', async () => {
  const t = await testShop();
  const { paths } = await ok(t.visitor.get('/openapi.json'));
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect([...new Set(TABLE.map(([route]) => route))].sort()).toEqual(routes.sort());
});

describe.each(FILES)('%s', (_file, rows) => {
  let t;
  beforeAll(async () => {
    t = await openTestShop();
  });
  afterAll(() => t.close());

  test.each(rows)('%s answers %j', async (route, expected, request = () => ({})) => {
    const [method, pattern] = route.split(' ');
    const statuses = [];
    for (const who of CALLERS) {
      const people = {
        visitor: t.visitor,
        customer: await t.user(),
        other: await t.user(),
        admin: await t.user('admin'),
      };
      const {
        body,
        headers,
        query = '',
        ...params
      } = await request({ ...t, ...people, caller: people[who] });
      const path = pattern.replace(/\{(\w+)\}/g, (_, name) => params[name]) + query;
      const refused = expected[statuses.length] >= 400;
      const before = refused && JSON.stringify(await everyRow(t.db));
      const { status } = await people[who].call(method, path, body, { headers });
      if (refused)
        expect(JSON.stringify(await everyRow(t.db)) === before, `${who} changed nothing`).toBe(true);
      statuses.push(status);
    }
    expect(statuses).toEqual(expected);
  });
});
