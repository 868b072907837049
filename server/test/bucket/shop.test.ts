import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { buildApp } from '../../src/app.ts';
import { readLetterhead } from '../../src/catalogue/images/letterhead.ts';
import { copyPictures } from '../../src/catalogue/picture-copies/copy-pictures.ts';
import { forgetOldImports } from '../../src/office/imports/run-import.ts';
import { openShop } from '../../src/open-shop.ts';
import { DAY, fromNow } from '../../src/platform/database/values.ts';
import { removeWorkFilesBefore } from '../../src/platform/jobs/work-files.ts';
import { readConfig } from '../../src/read-config.ts';
import { emptyBucket, lineToBucket, namesIn } from '../support/bucket.ts';
import { localServer } from '../support/local-server.ts';
import { emptyPlace, runningShop } from '../support/places.ts';
import { ok, testShop } from '../support/shop.ts';
import { fileForm, photo } from '../support/uploads.ts';

const LIST = 'SKU,Name,Price,Stock\nA-1,Sample Chain,12.50,3\n';
const listForm = () => fileForm(LIST, { field: 'file', name: 'list.csv', type: 'text/csv' });
const uploadPicture = async (t, width = 400) =>
  t.admin.post('/images', fileForm(await photo(width, 300).png().toBuffer()));
const previewed = (read) => expect.poll(async () => (await read()).status).toBe('ready');

test('what one instance stores, another with its own data folder uses', async () => {
  const t = await testShop(emptyBucket());
  const { url } = (await ok(uploadPicture(t))).data;
  await ok(t.admin.put('/settings', { appearance: { name: 'Sample Parts', logo: url, accent: '#f25c19' } }));
  const { _id } = await ok(t.admin.post('/imports', listForm()));
  await previewed(() => ok(t.admin.get(`/imports/${_id}`)));

  const { DATA_DIR } = await emptyPlace();
  const shop = await openShop(readConfig({ ...t.settings, DATA_DIR }));
  const app = await buildApp(shop);
  onTestFinished(() => app.close().then(() => shop.db.destroy()));
  const headers = { authorization: `Bearer ${t.admin.token}` };
  const call = async (method, path, payload) =>
    (await app.inject({ method, url: `/api${path}`, headers, payload })).json();

  const { rawPayload } = await app.inject(url);
  expect((await app.inject(url.replace('-1280', '-2048'))).rawPayload).toEqual(rawPayload);
  expect((await readLetterhead(shop)).logoBytes).toEqual(rawPayload);
  expect((await app.inject('/brand/logo.png')).headers['content-type']).toBe('image/png');
  const diagram = await call('POST', '/diagrams', { name: 'Sample Clutch', image: url, items: [] });
  expect(await call('GET', `/diagrams/${diagram.insertedId}`)).toMatchObject({ width: 400, height: 300 });

  expect(await call('PUT', `/imports/${_id}`, {})).toMatchObject({ status: 'reading' });
  await previewed(() => call('GET', `/imports/${_id}`));
  await call('POST', `/imports/${_id}/apply`, {});
  await expect.poll(async () => (await call('GET', `/imports/${_id}`)).status).toBe('done');
  await expect.poll(() => namesIn(t.settings, 'imports')).toEqual([]);
  for (const folder of [DATA_DIR, t.settings.DATA_DIR]) expect(readdirSync(folder)).not.toContain('images');

  await shop.files.write('imports/99', [Buffer.from(LIST)]);
  await forgetOldImports(shop);
  expect(await namesIn(t.settings, 'imports')).toEqual(['99']);
  await removeWorkFilesBefore(shop, fromNow(DAY));
  expect(await namesIn(t.settings, 'imports')).toEqual([]);
});

test('a picture comes from a bucket with the same answers as from the disk', async () => {
  async function answersOf(t) {
    const { url } = (await ok(uploadPicture(t))).data;
    const whole = await t.app.inject(url);
    const { etag, 'last-modified': modified } = whole.headers;
    const requests = [
      { url },
      { url, method: 'HEAD' },
      { url: `/images/${'0'.repeat(32)}-160.webp` },
      ...[{ 'if-none-match': etag }, { 'if-modified-since': modified }, { 'if-none-match': '"other"' }]
        .concat(['0-9', '10-', '-7', '5-999999'].map((range) => ({ range: `bytes=${range}` })))
        .map((headers) => ({ url, headers })),
    ];
    const answers = [];
    for (const request of requests) {
      const { statusCode, rawPayload, headers } = await t.app.inject(request);
      const { date: _date, etag: tag, 'last-modified': time, ...others } = headers;
      const sent = Object.entries(others).map(([name, value]) => `${name}: ${value}`);
      answers.push([statusCode, rawPayload, Boolean(tag), Boolean(time), sent.sort()]);
    }
    return answers;
  }
  expect(await answersOf(await testShop(emptyBucket()))).toEqual(await answersOf(await testShop()));
});

test('while the bucket is down or hangs, orders go on, and nothing is lost', async () => {
  const line = await lineToBucket();
  const t = await testShop(emptyBucket({ S3_ENDPOINT: line.S3_ENDPOINT, COPY_PICTURES_FROM: '127.0.0.1' }));
  const { url } = (await ok(uploadPicture(t))).data;
  await ok(t.admin.put('/settings', { appearance: { name: 'Sample Parts', logo: url, accent: '#f25c19' } }));
  const png = await photo().png().toBuffer();
  const partId = await t.addPart({
    img: `${await localServer((_request, response) => response.end(png))}/a.png`,
  });
  await ok(t.admin.post('/picture-copies', {}));
  const uploadList = () => t.admin.post('/imports', listForm(), { headers: { 'idempotency-key': 'list' } });
  const copy = () => copyPictures(t.shop, new AbortController().signal);

  for (const state of ['down', 'hung']) {
    line.set(state);
    let isWaiting = true;
    const failing = Promise.all([
      uploadPicture(t, 500),
      uploadList(),
      t.app.inject(url),
      t.app.inject('/brand/logo.png'),
      readLetterhead(t.shop),
      copy().catch(String),
    ]).finally(() => (isWaiting = false));
    await t.pay(await t.placeOrder(partId));
    await ok(t.visitor.get('/health'));
    if (state === 'hung') expect(isWaiting).toBe(true);

    const [picture, list, page, logo, letterhead, copying] = await failing;
    for (const answer of [picture, list])
      expect(answer).toMatchObject({ status: 503, body: { code: 'bucket_unavailable' } });
    for (const answer of [page, logo])
      expect([answer.statusCode, answer.headers['cache-control']]).toEqual([503, undefined]);
    expect(letterhead.logoBytes).toBeUndefined();
    expect(copying).toMatch(state === 'down' ? 'cannot be reached' : 'did not answer in time');
    expect(await ok(t.admin.get('/imports'))).toEqual([]);
  }
  expect(t.logs.filter((entry) => entry.includes('The bucket shop'))).toHaveLength(1);

  line.set('up');
  expect((await t.app.inject(url)).statusCode).toBe(200);
  const { _id } = await ok(uploadList());
  await previewed(() => ok(t.admin.get(`/imports/${_id}`)));
  await copy();
  expect((await t.app.inject((await t.part(partId)).img)).headers['content-type']).toBe('image/webp');
});

test('a shop that has used its bucket starts during an outage, and says so', async () => {
  const line = await lineToBucket();
  const place = await emptyPlace(emptyBucket({ S3_ENDPOINT: line.S3_ENDPOINT }));
  await (await runningShop(place)).stop();
  line.set('down');
  const running = await runningShop(place);
  await ok(running.call('GET', '/health'));
  expect(running.output()).toMatch(/cannot be reached.*until it is back/);
  expect(await running.stop()).toBe(0);
});
