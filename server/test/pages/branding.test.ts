import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { simpleParser } from 'mailparser';
import sharp from 'sharp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { buildApp } from '../../src/app.ts';
import { prepareImage } from '../../src/catalogue/images/prepare-image.ts';
import { openShop } from '../../src/open-shop.ts';
import { sendMail } from '../../src/people/seller/shop-mail.ts';
import { STOREFRONT } from '../../src/site/rendering/built-files.ts';
import { SITE_JOBS } from '../../src/site/rendering/ready-pages.ts';
import { blockedCode, open } from '../support/pages.ts';
import { advanceClock, ok, testShop } from '../support/shop.ts';

const MARKUP = `Moto </title><script>alert(1)</script> $& "Co"`;
const EVERY_PAGE =
  '/ /blogs /portfolio /nothing /login /basket /dashboard /parts /parts/clutch-cable /contact'.split(' ');

/** Another process of the same shop, or the same one after a restart. */
async function anotherInstance(t) {
  const shop = await openShop(t.shop.config, t.shop.log);
  const app = await buildApp(shop);
  return {
    app,
    follow: () => SITE_JOBS[0].run(shop),
    close: () => app.close().then(() => shop.db.destroy()),
  };
}

async function upload(t) {
  const png = await sharp({ create: { width: 600, height: 150, channels: 4, background: '#ffffff80' } })
    .png()
    .toBuffer();
  return t.shop.images.save(await prepareImage(png));
}

test('a new shop serves the pages of the build, and her name, logo and colour then reach every page', async () => {
  const t = await testShop({ PUBLIC_URL: 'https://shop.invalid' });
  await t.addPart();
  expect((await t.app.inject('/')).body).toBe(readFileSync(join(STOREFRONT, 'index.html'), 'utf8'));
  expect(() => readFileSync(join(t.settings.DATA_DIR, 'pages.json'))).toThrow('ENOENT');

  const logo = await upload(t);
  const saved = await ok(
    t.admin.put('/settings', { appearance: { name: MARKUP, logo, accent: '#FD0' }, locale: 'de-DE' }),
  );
  expect(saved).toMatchObject({ appearance: { accent: '#ffdd00', icon: '' }, warnings: [] });
  for (const path of EVERY_PAGE) {
    const page = await open(t.app, path);
    expect(page.document.title, path).toContain(MARKUP);
    expect(page.body, path).not.toMatch(/Motorcycle Parts|favicon\.svg|illustrations\/share/);
    expect([page.attribute('header img', 'src'), page.attribute('header img', 'alt')]).toEqual([
      logo,
      MARKUP,
    ]);
    expect(page.texts('footer > div > p')).toEqual([`Copyright © 2022 ${MARKUP}. All rights reserved.`]);
    expect(page.texts('style').join()).toContain('--color-brand:#ffdd00;--color-on-brand:#000000');
    expect(blockedCode(page), path).toEqual([]);
    expect(page.texts('script').join()).not.toContain('alert(1)</');
  }
  expect((await open(t.app, '/parts/clutch-cable')).text).toContain('19,99\u00a0$');

  const share = await t.app.inject((await open(t.app, '/')).attribute('[property="og:image"]', 'content'));
  expect(await sharp(share.rawPayload).metadata()).toMatchObject({ format: 'png', width: 1200, height: 630 });
  expect((await t.app.inject('/brand/icon.png')).statusCode).toBe(404);
});

test('mail and invoices carry her name, logo, colour and locale', async () => {
  const t = await testShop({ PUBLIC_URL: 'https://shop.example.com' });
  const appearance = { name: 'Moto <Nord>', logo: await upload(t), accent: '#1d4ed8' };
  await ok(t.admin.put('/settings', { appearance, locale: 'de-DE', unpaidOrderDays: 3 }));
  const id = await t.placeOrder(await t.addPart({ price: 1234.5 }));
  await sendMail(t.shop);
  const mail = await simpleParser(
    readFileSync(join(t.settings.DATA_DIR, 'mail', readdirSync(join(t.settings.DATA_DIR, 'mail')).sort()[0])),
  );
  expect(mail.from.value[0].name).toBe('Moto <Nord>');
  expect(mail.text).toContain('Total: 1.234,50\u00a0$');
  expect(mail.text).toMatch(/unpaid on \d+\. \p{L}+\.? \d{4}/u);
  expect(mail.html).toContain('background:#1d4ed8;color:#ffffff');
  const [, logo] = /<img src="https:\/\/shop.example.com([^"]+)" alt="Moto &lt;Nord&gt;"/.exec(mail.html);
  expect(await sharp((await t.app.inject(logo)).rawPayload).metadata()).toMatchObject({
    format: 'png',
    height: 96,
    hasAlpha: false,
  });

  const [{ number }] = (await t.pay(id)).invoices;
  await ok(t.admin.put('/settings', { appearance: { name: 'Moto Süd' } }));
  expect((await ok(t.customer.get(`/order/${id}/invoices/${number}`))).seller.name).toBe('Moto <Nord>');
});

test('other instances follow a save, and while rendering fails the old pages stay and she is told', async () => {
  const t = await testShop();
  const title = async ({ app }) => (await open(app, '/')).document.title;
  const problem = async () => (await ok(t.admin.get('/site/status'))).problem;
  const other = await anotherInstance(t);
  await ok(t.admin.put('/settings', { appearance: { name: 'First' } }));
  expect([await title(t), await title(other)]).toEqual(['First', 'Motorcycle Parts']);
  await other.follow();
  expect([await title(other), await problem()]).toEqual(['First', null]);
  await other.close();

  // A row damaged by hand makes Astro throw in the middle of the home page.
  vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => vi.restoreAllMocks());
  await sql`insert into settings (name, value) values ('figures', '7')`.execute(t.db);
  const { body } = await t.admin.put('/settings', { appearance: { name: 'Second' } });
  expect(body.warnings).toEqual([expect.stringContaining('customers still see the old ones')]);
  t.wrongAnswers.length = 0;
  expect([await title(t), await problem()]).toEqual(['First', body.warnings[0]]);
  expect((await open(t.app, '/blogs')).document.title).toBe('Blogs | First');
  const restarted = await anotherInstance(t);
  expect(await title(restarted)).toBe('First');

  await sql`delete from settings where name = 'figures'`.execute(t.db);
  advanceClock(2000);
  await SITE_JOBS[0].run(t.shop);
  expect([await title(t), await problem()]).toEqual(['Second', body.warnings[0]]);
  await restarted.follow();
  expect([await title(restarted), await problem()]).toEqual(['Second', null]);
  await restarted.close();
});

test('a look, menu or section that could harm a page is refused by name', async () => {
  const t = await testShop();
  const { home } = await ok(t.admin.get('/settings'));
  const twice = { name: 'parts', shown: true };
  for (const [changes, message] of [
    [{ appearance: { accent: 'red;}body{display:none' } }, 'appearance.accent must be a colour'],
    [{ appearance: { name: ' ' } }, 'appearance.name is required'],
    [{ appearance: { name: 'a\r\nBcc: b' } }, 'appearance.name must not contain control'],
    [{ appearance: { logo: 'javascript:1' } }, 'appearance.logo must be an http(s) address'],
    [{ locale: 'Klingon!' }, 'locale must be a locale'],
    [{ locale: 'xx' }, 'locale must be a locale'],
    [{ headerMenu: [{ label: 'A', link: 'javascript:1' }] }, 'headerMenu.0.link must be a path'],
    [{ footerMenu: [{ label: 'A', link: '//other.example' }] }, 'footerMenu.0.link must be a path'],
    [{ footerMenu: Array(13).fill({ label: 'A', link: '/' }) }, 'footerMenu must have at most 12 items'],
    [{ homeSections: [twice, twice] }, 'homeSections must name each section once'],
    [{ home: { ...home, row: { title: '', search: '' } } }, 'home.row.title is required'],
  ])
    expect((await t.admin.put('/settings', changes)).body.message).toContain(message);
  expect((await ok(t.admin.get('/settings'))).chosen).toEqual([]);
});
