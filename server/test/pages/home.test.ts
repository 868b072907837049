import { JSDOM } from 'jsdom';
import { expect, test } from 'vitest';
import { writeParts } from '../../src/catalogue/parts/write-parts.ts';
import { BLOCK_SIZE } from '../../src/catalogue/search/blocks/block.ts';
import { currentIndex, followerOf } from '../../src/catalogue/search/current-index.ts';
import { SITE_JOBS } from '../../src/site/rendering/ready-pages.ts';
import { skipIdsTo } from '../search/random-catalogue.ts';
import { blockedCode, open } from '../support/pages.ts';
import { ok, testShop } from '../support/shop.ts';

const sectionsOf = ({ document }) => [...document.querySelectorAll('main > section')].map(({ id }) => id);

test('she orders, hides and words the sections and menus, after a preview that saves nothing', async () => {
  const { app, admin, visitor } = await testShop();
  const { home } = await ok(admin.get('/settings'));
  const slide = {
    topic: '',
    title: '<b>Spring</b>',
    text: '',
    picture: '/a.png',
    button: 'See',
    link: '/parts',
  };
  const settings = {
    homeSections: [
      { name: 'story', shown: true },
      { name: 'reviews', shown: false },
      { name: 'carousel', shown: true },
    ],
    home: {
      ...home,
      carousel: { slides: [slide] },
      story: { title: 'Us', body: 'Since *1999*', picture: '' },
      reviews: { title: 'Not yet' },
    },
    headerMenu: [
      { label: 'Me', link: '/portfolio' },
      { label: 'Call', link: 'tel:+15550100' },
    ],
    footerMenu: [],
    portfolio: false,
  };
  const before = (await app.inject('/')).body;
  const { html } = await ok(admin.post('/site/preview', { settings }));
  expect(sectionsOf(new JSDOM(html).window)).toEqual(['story', 'carousel']);
  expect((await app.inject('/')).body).toBe(before);

  await ok(admin.put('/settings', settings));
  const page = await open(app, '/');
  expect(page.body).toBe(html);
  expect(page.texts('main h2, main em')).toEqual(['Us', '1999', '<b>Spring</b>']);
  expect(page.texts('header li')).toEqual(['Call', 'Dashboard']);
  expect(page.texts('footer nav')).toEqual([]);
  expect((await app.inject('/portfolio')).statusCode).toBe(404);
  expect((await app.inject('/sitemap.xml')).body).not.toContain('portfolio');
  expect(JSON.stringify([await ok(visitor.get('/site')), await ok(visitor.get('/settings'))])).not.toContain(
    'Not yet',
  );
});

test("the dealer's preset changes only settings, follows the catalogue, and is undone whole", async () => {
  const { app, admin, shop, addPart } = await testShop();
  const hers = { label: 'Workshop', link: '/pages/workshop' };
  await ok(admin.put('/settings', { headerMenu: [hers, { label: 'Blogs', link: '/blogs' }] }));
  const everything = async () => [
    await ok(admin.get('/settings')),
    ...(await Promise.all(['/', '/blogs', '/portfolio'].map(async (path) => (await app.inject(path)).body))),
  ];
  const before = await everything();

  await ok(admin.post('/settings/preset'));
  await ok(admin.post('/settings/preset'));
  expect(await ok(admin.get('/settings'))).toMatchObject({
    hasPreset: true,
    googleButton: 'working',
    portfolio: false,
  });
  const empty = await open(app, '/');
  expect(sectionsOf(empty)).toEqual(['finder', 'row']);
  expect(empty.texts('header li')).toEqual([
    'Workshop',
    'Bikes',
    'Categories',
    'Returns',
    'Contact',
    'Order pad',
    'Dashboard',
  ]);
  expect(empty.texts('footer > div > p')).toEqual([`© ${new Date().getFullYear()} Motorcycle Parts`]);
  expect((await open(app, '/blogs')).text).not.toContain('React');
  expect((await app.inject('/blogs/react-state')).statusCode).toBe(404);

  await addPart({ name: 'Pads', category: 'Vehicles > Brakes > Pads', brand: 'Sample Friction' });
  await addPart({ name: 'Disc', category: 'Vehicles > Brakes', brand: 'Sample Friction' });
  await addPart({ name: 'Chain', category: 'Vehicles > Drive', brand: 'A & B' });
  await addPart({ name: 'Secret', category: 'Vehicles > Hidden', brand: 'Hidden', hidden: true });
  await SITE_JOBS[0].run(shop);
  const stocked = await open(app, '/');
  expect(sectionsOf(stocked)).toEqual(['finder', 'categories', 'brands', 'row']);
  expect(stocked.texts('#categories li, #brands li')).toEqual([
    'Brakes',
    'Drive',
    'A & B',
    'Sample Friction',
  ]);
  for (const link of stocked.document.querySelectorAll('#categories li a, #brands a'))
    expect((await open(app, link.href)).texts('main article').length, link.href).toBeGreaterThan(0);
  expect(blockedCode(stocked)).toEqual([]);

  await ok(admin.delete('/settings/preset'));
  expect(await everything()).toEqual(before);
});

test("new words and a part's page do not wait for a large catalogue's index", async () => {
  const { app, admin, db, shop } = await testShop();
  const write = (part) => db.transaction().execute((trx) => writeParts(trx, [part]));
  await write({ name: 'Pads', price: 1000, brand: 'Sample Friction' });
  await skipIdsTo(db, BLOCK_SIZE);
  await write({ name: 'Disc', price: 1000 });

  await ok(admin.post('/settings/preset'));
  await ok(admin.put('/settings', { appearance: { name: 'Sample Spares' } }));
  await SITE_JOBS[0].run(shop);
  expect((await open(app, '/')).document.title).toBe('Sample Spares');
  expect((await open(app, '/parts/pads')).texts('h1')).toEqual(['Pads']);
  expect(followerOf(db).isLoaded).toBe(false);

  await currentIndex(db);
  await SITE_JOBS[0].run(shop);
  expect((await open(app, '/')).texts('#brands li')).toEqual(['Sample Friction']);
});
