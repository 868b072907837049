import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readConfig } from '../../src/read-config.ts';
import { fakeImgbb, IMGBB_KEY, imgbbError } from '../support/imgbb.ts';
import { ok, testShop } from '../support/shop.ts';
import { fileForm, photo } from '../support/uploads.ts';

const jpeg = await photo(2000, 1000)
  .withExif({ IFD0: { Artist: 'private' } })
  .jpeg()
  .toBuffer();

test('an upload goes to the host cleaned, and only its public address comes back', async () => {
  const host = await fakeImgbb();
  const t = await testShop(host.env);
  expect(await ok(t.admin.post('/images', fileForm(jpeg)))).toEqual({
    success: true,
    data: { url: 'https://i.ibb.co/full/part.webp' },
  });
  expect((await t.admin.post('/images', fileForm('<svg/>'))).status).toBe(415);
  expect(host.pictures.map(({ format, width, exif }) => [format, width, exif])).toEqual([
    ['webp', 1280, undefined],
  ]);
  expect(existsSync(join(t.settings.DATA_DIR, 'images'))).toBe(false);
  expect(JSON.stringify(await ok(t.admin.get('/settings')))).not.toContain(IMGBB_KEY);
});

test('every failure says why, never shows the key, and can be tried again', async () => {
  const host = await fakeImgbb();
  const t = await testShop({ ...host.env, LOG_LEVEL: 'info' });
  const failures = [
    [() => imgbbError(100, 'Rate limit reached.'), 'said "Rate limit reached."'],
    [(request) => imgbbError(100, `Bad request ${request.url}`), '/1/upload?key=[key]'],
    [() => [503, '<h1>Down</h1>'], 'HTTP 503'],
    [() => [200, '{"success":true,"data":{"url":"javascript:1"}}'], 'gave no address'],
    [(request) => [307, '', { location: request.url }], 'HTTP 307'],
    [() => null, 'cannot be reached'],
  ];
  for (const [answer, reason] of failures) {
    host.next = answer;
    const { status, body } = await t.admin.post('/images', fileForm(jpeg));
    expect([status, body.message]).toEqual([502, expect.stringContaining(reason)]);
    expect(body.message).not.toContain(IMGBB_KEY);
  }
  expect(t.logs.join()).toContain('Rate limit reached');
  expect(t.logs.join()).not.toContain(IMGBB_KEY);
  await ok(t.admin.post('/images', fileForm(jpeg)));
});

test('a wrong key is reported, at the start if it cannot be one', async () => {
  const t = await testShop({ ...(await fakeImgbb()).env, IMGBB_KEY: 'another-key' });
  expect((await t.admin.post('/images', fileForm(jpeg))).body.message).toContain('Invalid API v1 key');
  expect(() => readConfig({ IMGBB_KEY: '"quoted key"' })).toThrow(/^The setting IMGBB_KEY must be/);
});
