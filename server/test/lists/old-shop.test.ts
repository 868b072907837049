import { sql } from 'kysely';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { fillOldShop } from '../../../bench/old-shop/generate.ts';
import { ok, openTestShop } from '../support/shop.ts';
import { LOOPBACK, UNUSED_ENDPOINT } from '../support/webhooks.ts';
import { callsOf, withListRoutes } from './list-calls.ts';
import { queriesOf, scanFinder, seemLarge } from './scans.ts';

/** Trading does not make these long: the team fills them by hand, or they have a limit. Any other table grows. */
const SHORT = [
  ...['settings', 'suppliers', 'price_groups', 'coupons', 'categories', 'pages', 'search_misses'],
  ...['missing_pages', 'diagrams', 'diagram_bikes', 'kits', 'kit_bikes', 'model_merges', 'api_keys'],
  ...['webhook_endpoints', 'model_names'],
];

/** Lists that are not asked for. */
const LEFT_OUT = [
  [/^\/api\/(parts|search|models|reports\/garages)$/, 'They come from the catalogue in memory.'],
  [/^\/api\/reports\/(margin|unsold|stock-value)$/, 'A report adds up every part.'],
];

/** The calls that may read all of a table that grows. */
const ALLOWED = [
  [/^\/review sort=.* scans reviews$/, "Its writer's name is the account's, and a rating is quick to sort."],
  [
    /^\/\S+ (q=|filter=\{"q")\S+ scans (orders|users|parts|reviews|returns|changes)$/,
    'A word may stand anywhere in a text.',
  ],
  [/^\/(stock\/low|reports\/overview).* scans parts$/, 'Whether stock is low depends on settings.'],
  [/^\/(mail|mail sort=.*|returns\/counts) scans/, 'It counts every row.'],
  [/^\/debtors.* scans account_payments$/, 'A balance is the sum of all payments.'],
  [
    /^\/quotes sort=.* scans sales_quotes$/,
    'Quotes are written by hand, and thousands sort in milliseconds.',
  ],
];

let shop;

beforeAll(async () => {
  shop = await withListRoutes(() => openTestShop(LOOPBACK));
  await fillOldShop(shop.db, 0.0004);
  await ok(shop.admin.post('/stocktakes', { place: '' }));
  await ok(shop.admin.post('/webhook-endpoints', UNUSED_ENDPOINT));
  await seemLarge(shop.db, SHORT);
});

// Closing checks that the generator's books balance.
afterAll(() => shop.close());

/** Asks for each list in each way, and names the tables that it reads from end to end. */
async function scansBy(routes) {
  const [scansOf, known, found] = [await scanFinder(shop.db), new Map(), new Set()];
  for (const { name, path } of routes.flatMap(callsOf)) {
    for (const query of await queriesOf(shop.db, () => ok(shop.admin.get(path)))) {
      if (!known.has(query.sql)) known.set(query.sql, await scansOf(query));
      for (const table of known.get(query.sql))
        if (!SHORT.includes(table)) found.add(`${name} scans ${table}`);
    }
  }
  return [...found];
}

test('no list scans a table that grows', async () => {
  expect(shop.routes.map(({ url }) => url)).toEqual(
    expect.arrayContaining(['/api/order', '/api/order/counts']),
  );
  const scans = await scansBy(shop.routes.filter(({ url }) => !LEFT_OUT.some(([path]) => path.test(url))));
  const unexcused = scans.filter((scan) => !ALLOWED.some(([allowed]) => allowed.test(scan)));
  expect(
    unexcused.join('\n'),
    'Add an index or, if the table stays short, add it to SHORT in this file',
  ).toBe('');
});

test('the old shop has orders in every tab, and goes on trading', async () => {
  const counts = await ok(shop.admin.get('/order/counts'));
  expect(Object.values(counts), JSON.stringify(counts)).not.toContain(0);
  await shop.pay(await shop.placeOrder('1'));
  for (const id of [3, 5, 10]) await shop.order(id);
});

test.each([
  ['ascending', 'ASC', {}],
  ['descending', 'DESC', {}],
  ['searched', 'DESC', { q: 'sample' }],
  ['of one tab', 'ASC', { stage: 'shipped' }],
])('late pages go on where early ones end: %s', async (_name, direction, filter) => {
  const page = (range) => shop.admin.get('/order', { range, sort: ['paymentStatus', direction], filter });
  const ids = ({ body }) => body.map(({ _id }) => _id);
  const all = ids(await page([0, 99]));
  for (const first of [0, 20, 40, 50, all.length - 3, all.length]) {
    const answer = await page([first, first + 8]);
    expect(ids(answer)).toEqual(all.slice(first, first + 9));
    expect(answer.headers['content-range']).toMatch(new RegExp(`/${all.length}$`));
  }
});

test('a list that has lost its index is noticed', async () => {
  const routes = shop.routes.filter(({ url }) => ['/api/mail', '/api/order'].includes(url));
  for (const index of ['mails_failed', 'orders_by_total'])
    await sql`drop index ${sql.id(index)}`.execute(shop.db);
  expect(await scansBy(routes)).toEqual(
    expect.arrayContaining([
      '/mail filter={"problems":true} scans mails',
      '/order sort=["grandTotal","DESC"] scans orders',
    ]),
  );
});
