import { expect, test } from 'vitest';
import { open } from '../support/pages.ts';
import { ok, testShop } from '../support/shop.ts';

test('a page is served from its Markdown, moves with a redirect, and is gone once hidden or deleted', async () => {
  const { app, admin, visitor } = await testShop();
  const body =
    '# Times\n\nWe ship **daily**. <script>alert(1)</script>\n\n| Zone | Days |\n|-|-|\n| EU | 3 |';
  const { insertedId: id } = await ok(
    admin.post('/pages', { slug: 'Delivery', title: 'Delivery <i>', body }),
  );
  const page = await open(app, '/pages/delivery');
  expect(page.texts('h1, main h2, main strong, td')).toEqual(['Delivery <i>', 'Times', 'daily', 'EU', '3']);
  expect(page.text).toContain('<script>alert(1)</script>');
  expect((await app.inject('/sitemap.xml')).body).toContain('/pages/delivery<');
  expect((await admin.post('/pages', { title: 'Delivery', body: '' })).body.code).toBe('slug_taken');
  expect((await admin.post('/pages', { title: 'A', slug: '../a', body: '' })).status).toBe(400);

  for (const endless of ['>'.repeat(101), `${'- 1. '.repeat(51)}a`, '![a]('.repeat(1001), 'a'.repeat(50_001)])
    expect((await admin.put(`/pages/${id}`, { body: endless })).body.message).toMatch(/^body must/);

  const { version } = await ok(admin.put(`/pages/${id}`, { slug: 'доставка' }));
  const address = `/pages/${encodeURIComponent('доставка')}`;
  expect((await app.inject('/pages/delivery')).headers.location).toBe(address);
  expect((await open(app, address)).text).toContain('We ship daily');
  expect((await admin.put(`/pages/${id}`, { body: 'Late', ifVersion: version - 1 })).body.code).toBe(
    'page_changed',
  );

  await ok(admin.put(`/pages/${id}`, { hidden: true, ifVersion: version }));
  expect([(await app.inject(address)).statusCode, (await visitor.get(`/pages/${id}`)).status]).toEqual([
    404, 404,
  ]);
  expect(JSON.stringify(await ok(visitor.get('/pages')))).not.toContain('daily');
  expect((await app.inject('/sitemap.xml')).body).not.toContain('/pages/');
  expect((await ok(admin.get(`/pages/${id}`))).body).toBe(body);
  await ok(admin.delete(`/pages/${id}`));
  expect((await admin.get(`/pages/${id}`)).status).toBe(404);
});

test('the blog is made again with each article, newest first, and a long one has its own page', async () => {
  const { app, admin } = await testShop();
  const samples = (await open(app, '/blogs')).texts('article h2');
  expect(samples).toHaveLength(6);
  const write = (title, date, body) => ok(admin.post('/pages', { kind: 'article', title, date, body }));
  await write(
    'Chain care',
    '2026-03-01',
    `## Why\n\nClean it often.\n\n${'More words. '.repeat(100)}The end.`,
  );
  await write('Winter', '2026-01-05', 'Short.\n\nAnd whole.');
  const blog = await open(app, '/blogs');
  expect(blog.texts('article h2')).toEqual(['Chain care', 'Winter', ...samples]);
  expect(blog.texts('#chain-care .prose, #winter .prose, #winter time')).toEqual([
    'Clean it often.',
    'January 5, 2026',
    'Short.\nAnd whole.',
  ]);
  expect((await open(app, blog.attribute('#chain-care > a', 'href'))).text).toContain('The end.');

  const [sample] = await ok(admin.get('/pages', { filter: { slug: 'unit-tests' } }));
  await ok(admin.put(`/pages/${sample._id}`, { title: 'Mine' }));
  await ok(admin.put('/settings', { blog: { title: 'News', intro: '', samples: false } }));
  expect((await open(app, '/blogs')).texts('h1, article h2')).toEqual([
    'News',
    'Chain care',
    'Winter',
    'Mine',
  ]);
});

test('a plain text reads as it was written, also after it is saved again as Markdown', async () => {
  const { app, admin } = await testShop();
  const text = '# 1 rule: *unused* parts\n1. Write to <returns@example.com>\n\n- within 30 days';
  const shown = async () => (await open(app, '/returns')).texts('.prose > *');
  await ok(admin.put('/texts/returns', { text }));
  expect(await shown()).toEqual(text.split('\n\n'));

  const [{ _id, body }] = await ok(admin.get('/pages', { filter: { slug: 'returns' } }));
  await ok(admin.put(`/pages/${_id}`, { title: 'Sending back' }));
  expect(await ok(admin.get('/texts/returns'))).toEqual({ text });
  await ok(admin.put(`/pages/${_id}`, { body }));
  expect(await shown()).toEqual(text.split('\n\n'));

  for (const refused of [admin.delete(`/pages/${_id}`), admin.put(`/pages/${_id}`, { slug: 'back' })])
    expect((await refused).body.message).toContain('Every shop has /returns');
  expect((await app.inject('/pages/returns')).headers.location).toBe('/returns');
});

test("the terms page is linked once it is written, and until then leaves the owner's redirects alone", async () => {
  const { app, admin, visitor } = await testShop();
  const linked = async () => [
    (await ok(visitor.get('/site'))).hasTerms,
    (await app.inject('/')).body.includes('href="/terms"'),
    (await app.inject('/sitemap.xml')).body.includes('/terms<'),
  ];
  expect((await app.inject('/terms')).body).toContain('not published our terms');
  const { insertedId } = await ok(admin.post('/pages', { title: 'Terms', body: 'Her own' }));
  await ok(admin.put(`/pages/${insertedId}`, { slug: 'conditions' }));
  await ok(admin.post('/redirects', { from: '/terms', to: '/pages/conditions' }));
  for (const path of ['/terms', '/pages/terms'])
    expect((await app.inject(path)).headers.location).toBe('/pages/conditions');
  expect(await linked()).toEqual([false, false, false]);

  const [terms] = await ok(admin.get('/pages', { filter: { kind: 'policy', slug: 'terms' } }));
  await ok(admin.put(`/pages/${terms._id}`, { body: 'Sample terms.' }));
  expect((await app.inject('/terms')).body).toContain('Sample terms.');
  expect(await linked()).toEqual([true, true, true]);
});
