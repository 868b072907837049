import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { PART_BYTES } from '../../src/platform/files/bucket-store.ts';
import { readStored } from '../../src/platform/files/file-store.ts';
import { everyRow } from '../support/books.ts';
import { emptyBucket, filesOf, lineToBucket, namesIn } from '../support/bucket.ts';
import { command } from '../support/command.ts';
import { atEveryStep, killedAt } from '../support/kills.ts';
import { emptyPlace, inDatabase, runningShop } from '../support/places.ts';
import { testShop } from '../support/shop.ts';

const OLD = [1, 2, 3, 4, 5, 6, 7].map((day) => `daily-2020-01-0${day}T00-00-00Z.tar.gz`);

async function succeeds(words, env) {
  const { code, stdout, stderr } = await command(words, env);
  expect(code, stderr).toBe(0);
  return stdout;
}

test('a backup goes to the bucket, and restores on a new machine with or without that bucket', async () => {
  const bucket = emptyBucket();
  const t = await testShop({ ...bucket, SAMPLE_DATA: 'true' });
  await t.pay(await t.placeOrder('1', 2));
  // Random bytes do not shrink, so the backup has several parts.
  const picture = randomBytes(PART_BYTES + 100);
  await t.shop.files.write('images/a-1280.webp', [picture]);
  const [address] = /s3:\S+/.exec(await succeeds(['backup'], t.settings));
  expect(readdirSync(t.settings.DATA_DIR).filter((name) => name.startsWith('backup'))).toEqual([]);

  async function expectRestored(name, place) {
    expect(await succeeds(['restore', name], place)).toContain('1 image files');
    expect(await inDatabase(place, everyRow)).toEqual(await everyRow(t.db));
    expect((await readStored(await filesOf(place), 'images/a-1280.webp')).equals(picture)).toBe(true);
  }
  const file = join(t.settings.DATA_DIR, 'shop.tar.gz');
  await succeeds(['backup', file], t.settings);
  await expectRestored(file, await emptyPlace({ DATABASE_URL: '' }));

  await t.shop.files.remove('images/a-1280.webp');
  const machine = await emptyPlace(bucket);
  expect(await succeeds(['backups'], machine)).toMatch(new RegExp(`^${address}\t8\\.\\d MB\n$`));
  expect((await command(['restore', 'other.tar.gz'], machine)).stderr).toContain(
    'There is no backup other.tar.gz',
  );
  await expectRestored(address, machine);
  await expectRestored(basename(address), await emptyPlace({ ...bucket, DATABASE_URL: '' }));
});

test.each([
  ['SQLite', { DATABASE_URL: '' }, 1],
  ['two instances on PostgreSQL', {}, 2],
])('one daily backup is made of %s, and the last seven are kept', async (_name, database, count) => {
  const place = await emptyPlace(emptyBucket(database));
  const files = await filesOf(place);
  for (const name of [...OLD, 'manual-2020.tar.gz'])
    await files.write(`backups/${name}`, [Buffer.from('old')]);
  const folders = await Promise.all(Array.from({ length: count }, () => emptyPlace()));
  const shops = await Promise.all(folders.map(({ DATA_DIR }) => runningShop({ ...place, DATA_DIR })));
  const expected = [...OLD.slice(1), expect.stringMatching(/^daily-.*gz$/), 'manual-2020.tar.gz'];
  await expect.poll(() => namesIn(place, 'backups')).toEqual(expected);
  const workFolders = () =>
    folders.flatMap(({ DATA_DIR }) => readdirSync(DATA_DIR)).filter((name) => /^backup/.test(name));
  await expect.poll(workFolders).toEqual([]);
  expect(await namesIn(place, 'backups')).toEqual(expected);
  expect(shops[0].output()).toContain('backups that are older than this shop');
});

test('a backup that cannot reach the bucket says why, and leaves nothing', async () => {
  const line = await lineToBucket();
  const t = await testShop(emptyBucket({ S3_ENDPOINT: line.S3_ENDPOINT }));
  const before = readdirSync(t.settings.DATA_DIR);
  line.set('down');
  for (const words of [
    ['backup', '--daily'],
    ['backup', join(t.settings.DATA_DIR, 'shop.tar.gz')],
  ]) {
    expect(await command(words, t.settings)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^The bucket shop at .* cannot be reached.*\n$/),
    });
  }
  expect(readdirSync(t.settings.DATA_DIR)).toEqual(before);
});

const SHARED = ['images/a-1280.webp', 'imports/7', 'backups/manual-2020.tar.gz'];

async function diskWithFiles() {
  const place = await emptyPlace({ DATABASE_URL: '' });
  const disk = await filesOf(place);
  for (const key of [...SHARED, 'imports/export-1']) await disk.write(key, [Buffer.from(key)]);
  return { place, disk };
}

async function hasAll(files) {
  const contents = await Promise.all(SHARED.map((key) => readStored(files, key)));
  return contents.every((bytes, index) => String(bytes) === SHARED[index]);
}

test('a move into the bucket can be killed at any step, and a repeat finishes it', async () => {
  const kills = await atEveryStep(async (step) => {
    const { place, disk } = await diskWithFiles();
    const env = emptyBucket(place);
    const bucket = await filesOf(env);
    const wasKilled = await killedAt(step, ['move-to-bucket'], env);
    expect((await hasAll(disk)) || (await hasAll(bucket)), `step ${step}`).toBe(true);
    await succeeds(['move-to-bucket'], env);
    expect(await hasAll(bucket)).toBe(true);
    for (const key of SHARED) expect(await disk.open(key)).toBeUndefined();
    expect(await namesIn(place, 'imports')).toEqual(['export-1']);
    return wasKilled;
  });
  expect(kills).toBeGreaterThan(2 * SHARED.length);
});

test('and so can the move back', async () => {
  const bucket = emptyBucket();
  await succeeds(['move-to-bucket'], { ...(await diskWithFiles()).place, ...bucket });
  const kills = await atEveryStep(async (step) => {
    const place = await emptyPlace({ DATABASE_URL: '' });
    const wasKilled = await killedAt(step, ['move-to-disk'], { ...place, ...bucket });
    await succeeds(['move-to-disk'], { ...place, ...bucket });
    expect(await hasAll(await filesOf(place))).toBe(true);
    expect(
      readdirSync(place.DATA_DIR, { recursive: true }).filter((name) => /\.tmp|work/.test(name)),
    ).toEqual([]);
    return wasKilled;
  });
  expect(kills).toBeGreaterThan(2 * SHARED.length);
  expect(await hasAll(await filesOf(bucket))).toBe(true);
});

test('the move back leaves a killed restore unfinished, so that no empty shop starts', async () => {
  const { settings } = await testShop({ DATABASE_URL: '' });
  const file = join(settings.DATA_DIR, 'shop.tar.gz');
  await succeeds(['backup', file], settings);
  const place = await emptyPlace({ DATABASE_URL: '' });
  expect(await killedAt(1, ['restore', file], place)).toBe(true);

  await succeeds(['move-to-disk'], { ...place, ...emptyBucket() });

  await expect(runningShop(place)).rejects.toThrow(/has not finished/);
});

test('a move removes nothing while the shop runs, or if the bucket has other bytes under a name', async () => {
  const { place, disk } = await diskWithFiles();
  const env = emptyBucket(place);
  const running = await runningShop(env);
  expect(running.output()).toContain('Run move-to-bucket');
  expect(await succeeds(['move-to-bucket'], env)).toMatch(/verified 3 files.*\nThe shop is running/);
  await running.stop();
  expect(await succeeds(['move-to-bucket', '--keep'], env)).toContain('3 were there already');

  await (await filesOf(env)).write(SHARED[0], [Buffer.from(SHARED[0].toUpperCase())]);
  expect(await command(['move-to-bucket'], env)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('a-1280.webp differs from s3://shop/'),
  });
  expect(await hasAll(disk)).toBe(true);
});
