import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { srcSetOf } from '@motorcycle-parts/shared/catalogue/images/image-sizes';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { ok, testShop } from '../support/shop.ts';
import { fileForm, photo } from '../support/uploads.ts';

test('a photo is turned upright, loses its metadata, and is served in sizes that are cached for good', async () => {
  const t = await testShop();
  const sideways = await photo(3000, 2000)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Artist: 'private' } })
    .jpeg()
    .toBuffer();
  expect(sideways.includes('private')).toBe(true);
  const { success, data } = await ok(
    t.admin.post('/images', fileForm(sideways, { name: '../x.txt', type: 'text/plain' })),
  );
  expect(success).toBe(true);

  const sizes = [];
  for (const entry of srcSetOf(data.url).split(', ')) {
    const { headers, rawPayload } = await t.app.inject(entry.split(' ')[0]);
    expect(headers).toMatchObject({
      'content-type': 'image/webp',
      'cache-control': 'public, max-age=31536000, immutable',
    });
    const { width, height, exif } = await sharp(rawPayload).metadata();
    expect(exif).toBeUndefined();
    sizes.push([width, height]);
  }
  expect(sizes).toEqual([
    [160, 240],
    [320, 480],
    [640, 960],
    [1280, 1920],
  ]);

  const zoomed = async (url) =>
    (await sharp((await t.app.inject(url.replace('-1280', '-2048'))).rawPayload).metadata()).width;
  expect(await zoomed(data.url)).toBeGreaterThan(1280);
  const small = await ok(t.admin.post('/images', fileForm(await photo(700, 500).jpeg().toBuffer())));
  expect(await zoomed(small.data.url)).toBe(700);
  // Earlier releases stored no thumbnail.
  const thumbnail = small.data.url.replace('-1280', '-160');
  rmSync(join(t.shop.config.dataDir, thumbnail));
  expect((await sharp((await t.app.inject(thumbnail)).rawPayload).metadata()).width).toBe(320);

  const missing = await t.app.inject(`/images/${'0'.repeat(32)}-320.webp`);
  expect(missing.statusCode).toBe(404);
  expect(missing.headers['cache-control'] ?? '').not.toContain('immutable');
});

test.each(['png', 'webp', 'gif', 'avif'])('%s is accepted', async (format) => {
  const t = await testShop();
  expect((await t.admin.post('/images', fileForm(await photo().toFormat(format).toBuffer()))).status).toBe(
    200,
  );
});

test('anything else is refused by its content, and nothing is stored', async () => {
  const t = await testShop();
  const jpeg = await photo(800, 800).jpeg().toBuffer();
  const cases = [
    [fileForm('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'), 415, /SVG is not accepted/],
    [fileForm('plain text'), 415, /not a readable/],
    [fileForm(''), 415, /not a readable/],
    [fileForm(jpeg.subarray(0, jpeg.length / 2)), 415, /not a readable/],
    [fileForm(Buffer.alloc(10 * 1024 * 1024 + 1)), 413, /larger than 10 MB/],
    [fileForm(await photo(8000, 7000).jpeg({ quality: 1 }).toBuffer()), 413, /50 megapixels/],
    [fileForm(jpeg, { field: 'file' }), 400, /in the field "image"/],
    [{ image: 'x' }, 400, /multipart/],
  ];
  for (const [form, status, message] of cases) {
    expect(await t.admin.post('/images', form)).toMatchObject({
      status,
      body: { message: expect.stringMatching(message) },
    });
  }
  const broken = await t.admin.post('/images', '--a\r\nno end', {
    headers: { 'content-type': 'multipart/form-data; boundary=a' },
  });
  expect(broken.status).toBe(400);
  expect(readdirSync(t.settings.DATA_DIR)).not.toContain('images');
});

test('a large picture that the worker process finds cut off is refused as a small one is', async () => {
  const t = await testShop();
  const whole = await photo(2100, 2100).png({ compressionLevel: 1 }).toBuffer();
  const answer = await t.admin.post('/images', fileForm(whole.subarray(0, 2000)));
  expect(answer).toMatchObject({ status: 415, body: { code: 'not_an_image' } });
});
