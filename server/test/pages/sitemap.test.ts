import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { testShop } from '../support/shop.ts';

const PUBLIC_URL = 'https://shop.example.com';

async function addresses(app, url) {
  const { body } = await app.inject({ url, headers: { host: 'forged.example' } });
  return [...body.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) => address);
}

test('robots.txt leads to a sitemap of the public pages and the visible parts', async () => {
  const { app, addPart } = await testShop({ PUBLIC_URL });
  await addPart({ name: 'Nuts & <Bolts> 鎖' });
  await addPart({ name: 'Hidden', hidden: true });

  const robots = await app.inject({ url: '/robots.txt', headers: { host: 'forged.example' } });
  expect(robots.headers['content-type']).toContain('text/plain');
  expect(robots.body.split('\n')).toEqual(
    expect.arrayContaining(['Disallow: /admin', `Sitemap: ${PUBLIC_URL}/sitemap.xml`]),
  );

  const listed = await addresses(app, '/sitemap.xml');
  expect(listed.filter((address) => address.includes('/parts/'))).toEqual([
    `${PUBLIC_URL}/parts/nuts-bolts-%E9%8E%96`,
  ]);
  expect(listed).toContain(`${PUBLIC_URL}/`);
  for (const address of listed) {
    expect((await app.inject(address.replace(PUBLIC_URL, ''))).statusCode, address).toBe(200);
  }
});

test('past 50,000 addresses the sitemap is an index of files that hold each address once', async () => {
  const { app, db, addPart } = await testShop({ PUBLIC_URL });
  await addPart({ maxqty: 0 });
  const before = (await addresses(app, '/sitemap.xml')).length;
  const { id: _id, slug: _slug, ...row } = await db.selectFrom('parts').selectAll().executeTakeFirstOrThrow();
  const copy = (prefix, count) =>
    sql`insert into parts (slug, ${sql.join(Object.keys(row).map(sql.ref))})
      with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < ${sql.lit(count)})
      select ${sql.lit(prefix)} || n, ${sql.join(Object.keys(row).map(sql.ref))}
      from numbers, (select * from parts where slug = 'clutch-cable') as original`.execute(db);

  await copy('washer-', 50_000 - before);
  expect(await addresses(app, '/sitemap.xml')).toHaveLength(50_000);

  await copy('nut-', 1);
  expect(await addresses(app, '/sitemap.xml')).toEqual([
    `${PUBLIC_URL}/sitemap-1.xml`,
    `${PUBLIC_URL}/sitemap-2.xml`,
  ]);
  expect(new Set(await addresses(app, '/sitemap-1.xml')).size).toBe(50_000);
  expect(await addresses(app, '/sitemap-2.xml')).toEqual([`${PUBLIC_URL}/parts/nut-1`]);
  for (const file of [0, 3, 'x']) expect((await app.inject(`/sitemap-${file}.xml`)).statusCode).toBe(404);
});

test('pages other than parts go on into the next file', async () => {
  const { app, db, addPart } = await testShop({ PUBLIC_URL });
  await addPart();
  const before = (await addresses(app, '/sitemap.xml')).length;
  await sql`insert into diagrams (name, name_key, image)
    with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < ${sql.lit(50_002 - before)})
    select 'Fork', 'fork', '/a.svg' from numbers`.execute(db);
  expect(await addresses(app, '/sitemap-2.xml')).toEqual([
    `${PUBLIC_URL}/diagrams/fork-${50_002 - before}`,
    `${PUBLIC_URL}/parts/clutch-cable`,
  ]);
});
