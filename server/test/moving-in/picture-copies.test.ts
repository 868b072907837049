import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { latestRevision } from '../../src/catalogue/parts/revision.ts';
import { claimLink } from '../../src/catalogue/picture-copies/claims.ts';
import { copyPictures } from '../../src/catalogue/picture-copies/copy-pictures.ts';
import { latestEdit } from '../../src/catalogue/picture-copies/copy-revisions.ts';
import { FETCH_LIMITS } from '../../src/catalogue/picture-copies/fetch-picture.ts';
import { copiesOf, queuePictureCopies } from '../../src/catalogue/picture-copies/queue-copies.ts';
import { readConfig } from '../../src/read-config.ts';
import { startPictureServer } from '../support/picture-server.ts';
import { advanceClock, ok, openTestShop } from '../support/shop.ts';

const LOCAL = expect.stringMatching(/^\/images\/[0-9a-f]{32}-\d+\.webp$/);

let t;
let host;
/** A second server, at an address that the shop is not allowed to fetch from. */
let barred;
const partIds = [];

beforeAll(async () => {
  [host, barred] = [await startPictureServer(), await startPictureServer('127.0.0.2')];
  t = await openTestShop(host.env);
});
afterEach(async () => {
  for (const id of partIds.splice(0)) await ok(t.admin.delete(`/parts/${id}`));
  host.requests.length = 0;
});
afterAll(() => {
  for (const server of [host, barred]) server.close();
  return t.close();
});

const imagesAt = (...paths) =>
  paths.map((path) => ({ url: new URL(path, host.url).href, alt: `Alt ${path.slice(-9)}` }));
const urlsOf = async (id) => (await t.part(id)).images.map(({ url }) => url);
const run = (stopping = new AbortController().signal, shop = t.shop) => copyPictures(shop, stopping);
const progress = () => ok(t.admin.get('/picture-copies'));
const failures = () => ok(t.admin.get('/picture-copies/failures'));
const redirectTo = (location) => (response) => response.writeHead(302, { location }).end();

async function partWith(...paths) {
  partIds.push(await t.addPart({ img: undefined, images: imagesAt(...paths) }));
  return partIds.at(-1);
}

async function queued(...paths) {
  const id = await partWith(...paths);
  await queuePictureCopies(t.db, [Number(id)]);
  return id;
}

/** Resolves, with the response, when the path is asked for. Later requests get the picture. */
function held(path) {
  return new Promise((resolve) => {
    host.answers[path] = (response) => {
      delete host.answers[path];
      resolve(response);
    };
  });
}

test('nothing is fetched until the owner asks, and then each link once, also by two instances', async () => {
  const [first, second] = [await partWith('/a.jpg', '/shared.jpg'), await partWith('/shared.jpg', '/b.jpg')];
  await run();
  expect([host.requests, await progress()]).toMatchObject([[], { running: false, elsewhere: 3 }]);
  expect(await ok(t.admin.post('/picture-copies'))).toMatchObject({ running: true, waiting: 3, done: 0 });
  const edit = await latestRevision(t.db);

  await Promise.all([run(), run()]);
  expect(host.requests.toSorted()).toEqual(['/a.jpg', '/b.jpg', '/shared.jpg']);
  const { img, images } = await t.part(first);
  expect(images).toEqual([
    { url: img, alt: 'Alt /a.jpg' },
    { url: (await urlsOf(second))[0], alt: 'Alt hared.jpg' },
  ]);
  expect(await urlsOf(second)).toEqual([LOCAL, LOCAL]);
  expect((await t.app.inject(img)).headers['content-type']).toBe('image/webp');
  expect(await progress()).toMatchObject({ running: false, copied: 3, failed: 0, elsewhere: 0 });
  expect([await latestEdit(t.db), (await latestRevision(t.db)) > edit]).toEqual([edit, true]);

  const link = `${host.url}/a.jpg`;
  expect(await copiesOf(t.db, [link, `${host.url}/new.jpg`])).toEqual(new Map([[link, img]]));
  const later = await queued('/a.jpg');
  await run();
  expect([await urlsOf(later), host.requests.length]).toEqual([[img], 3]);
});

test('a private address is refused, directly, by name and after a redirect, and no proxy is used', async () => {
  for (const name of ['http_proxy', 'HTTP_PROXY']) vi.stubEnv(name, barred.url);
  onTestFinished(() => vi.unstubAllEnvs());
  host.answers['/out.jpg'] = redirectTo(`${barred.url}/c.jpg`);
  host.answers['/moved.jpg'] = redirectTo('/c.jpg');
  const id = await queued('/moved.jpg', '/out.jpg', `${barred.url}/d.jpg`);
  await run();
  expect((await urlsOf(id))[0]).toEqual(LOCAL);

  host.requests.length = 0;
  await queued('/e.jpg', `${host.url.replace('127.0.0.1', 'localhost')}/e.jpg`);
  await run(undefined, { ...t.shop, config: readConfig({ ...t.settings, COPY_PICTURES_FROM: '' }) });
  expect((await failures()).map(({ reason }) => reason)).toEqual(
    Array(4).fill(expect.stringContaining('private address')),
  );
  expect([barred.requests, host.requests]).toEqual([[], []]);
  expect(() => readConfig({ COPY_PICTURES_FROM: 'old-shop' })).toThrow('must be IP addresses');
});

test('failures say why and name their part, can be tried again, and leave with their picture', async () => {
  const { seconds } = FETCH_LIMITS;
  onTestFinished(() => Object.assign(FETCH_LIMITS, { seconds }));
  Object.assign(host.answers, {
    '/gone.jpg': (response) => response.writeHead(404).end(),
    '/page.jpg': (response) => response.end('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
    '/loop.jpg': redirectTo('/loop.jpg'),
    '/endless.jpg': (response) => response.write(Buffer.alloc(11 * 1024 * 1024)),
    '/slow.jpg': (response) => response.write('a'),
  });
  const id = await queued('/gone.jpg', '/page.jpg', '/loop.jpg', '/endless.jpg');
  await run();
  FETCH_LIMITS.seconds = 0.05;
  await queued('/slow.jpg');
  await run();
  FETCH_LIMITS.seconds = seconds;
  const listed = await failures();
  expect(listed[0]).toMatchObject({
    link: `${host.url}/gone.jpg`,
    part: { _id: id, name: 'Clutch Cable' },
    partCount: 1,
  });
  expect(listed.map(({ reason }) => reason)).toEqual(
    [
      'no longer at that address',
      'not a readable JPEG',
      'more than 5 times',
      'larger than 10 MB',
      'took more than',
    ].map((words) => expect.stringContaining(words)),
  );

  for (const path of ['/gone.jpg', '/page.jpg', '/slow.jpg']) delete host.answers[path];
  await ok(t.admin.put(`/parts/${id}`, { images: imagesAt('/gone.jpg', '/page.jpg') }));
  await ok(t.admin.post(`/picture-copies/failures/${listed[0]._id}/retry`));
  await run();
  expect(await urlsOf(id)).toEqual([LOCAL, `${host.url}/page.jpg`]);
  expect((await ok(t.admin.post('/picture-copies/failures/retry'))).modifiedCount).toBe(2);
  await run();
  expect(await progress()).toMatchObject({ failed: 0, elsewhere: 0 });
});

test('an edit made while a picture is fetched stays', async () => {
  const asked = held('/f.jpg');
  const id = await queued('/f.jpg', '/removed.jpg');
  const running = run();
  const response = await asked;
  await ok(
    t.admin.put(`/parts/${id}`, {
      name: 'Renamed',
      images: [{ url: '/own.svg', alt: '' }, ...imagesAt('/f.jpg')],
    }),
  );
  redirectTo('/f.jpg')(response);
  await running;
  expect([(await t.part(id)).name, await urlsOf(id)]).toEqual(['Renamed', ['/own.svg', LOCAL]]);
});

test('a stop cuts a fetch short and loses nothing, and the link of a killed instance is taken up later', async () => {
  const asked = held('/g.jpg');
  const id = await queued('/g.jpg');
  const stopping = new AbortController();
  const running = run(stopping.signal);
  await asked;
  stopping.abort();
  await running;
  expect(await progress()).toMatchObject({ waiting: 1, failed: 0 });

  expect(await claimLink(t.db)).toMatchObject({ attempts: 1 });
  await run();
  expect(host.requests).toHaveLength(1);
  advanceClock(3 * 60_000);
  await run();
  expect(await urlsOf(id)).toEqual([LOCAL]);
});

test('the owner can stop the copying', async () => {
  await queued('/h.jpg', '/i.jpg');
  expect((await ok(t.admin.delete('/picture-copies'))).deletedCount).toBe(2);
  await run();
  expect([host.requests, await progress()]).toMatchObject([[], { running: false, elsewhere: 2 }]);
});
