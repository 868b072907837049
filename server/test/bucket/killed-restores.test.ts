import { copyFileSync, cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openShop } from '../../src/open-shop.ts';
import { using } from '../../src/platform/database/connect.ts';
import { readStored } from '../../src/platform/files/file-store.ts';
import { readConfig } from '../../src/read-config.ts';
import { emptyBucket, filesOf } from '../support/bucket.ts';
import { command } from '../support/command.ts';
import { atEveryStep, killedAt } from '../support/kills.ts';
import { emptyPlace } from '../support/places.ts';
import { testShop } from '../support/shop.ts';

// These run with the bucket's tests, because they start too many processes for `npm test`.

const PICTURE = 'images/a-1280.webp';
const ON_SQLITE = { DATABASE_URL: '' };

/** A backup of a shop whose one part is "Backed up". The shop has since gained the part "Later". */
async function shopAndBackup() {
  const t = await testShop(ON_SQLITE);
  await t.addPart({ name: 'Backed up' });
  await t.shop.files.write(PICTURE, [Buffer.from('picture')]);
  const file = join(t.settings.DATA_DIR, 'shop.tar.gz');
  expect((await command(['backup', file], t.settings)).code).toBe(0);
  await t.addPart({ name: 'Later' });
  return { t, file };
}

/** The parts that a start finds, or why it refuses. */
async function foundByStart(env) {
  const opening = openShop(readConfig({ ...env, SAMPLE_DATA: 'false' })).then(({ db }) => db);
  return using(opening, (db) => db.selectFrom('parts').select('name').orderBy('id').execute()).then(
    (parts) => parts.map(({ name }) => name).join(),
    (error) => (/restore or a move has not finished/.test(error.message) ? 'refused' : Promise.reject(error)),
  );
}

function leftoversIn({ DATA_DIR }) {
  return readdirSync(DATA_DIR, { recursive: true }).filter((name) => /backup-work|\.tmp$/.test(name));
}

async function expectRestored(place) {
  expect(await foundByStart(place)).toBe('Backed up');
  expect(String(await readStored(await filesOf(place), PICTURE))).toBe('picture');
}

test('a restore over a shop, killed at any step, leaves the old shop or the new one', async () => {
  const { t, file } = await shopAndBackup();
  const found = new Set();
  await atEveryStep(async (step) => {
    const place = await emptyPlace(ON_SQLITE);
    // As a killed shop leaves them: the latest rows are only in the log.
    for (const name of ['shop.sqlite', 'shop.sqlite-wal'])
      cpSync(join(t.settings.DATA_DIR, name), join(place.DATA_DIR, name));
    const wasKilled = await killedAt(step, ['restore', file, '--force'], place);
    const parts = await foundByStart(place);
    found.add(parts);
    expect(leftoversIn(place).filter((name) => !name.startsWith('images'))).toEqual([]);
    if (parts !== 'Backed up') return wasKilled;

    await expectRestored(place);
    const before = await emptyPlace(ON_SQLITE);
    const [kept] = readdirSync(join(place.DATA_DIR, 'backups'));
    copyFileSync(join(place.DATA_DIR, 'backups', kept), join(before.DATA_DIR, 'shop.sqlite'));
    expect(await foundByStart(before)).toBe('Backed up,Later');
    return wasKilled;
  });
  expect([...found]).toEqual(['Backed up,Later', 'Backed up']);
});

test.each([
  ['SQLite', () => ON_SQLITE],
  ['PostgreSQL and a bucket', emptyBucket],
])('a restore into empty %s, killed at any step, never leads to an empty shop', async (_name, settings) => {
  const { file } = await shopAndBackup();
  const found = new Set();
  await atEveryStep(async (step) => {
    const place = await emptyPlace(settings());
    const wasKilled = await killedAt(step, ['restore', file], place);
    const parts = await foundByStart(place);
    found.add(parts);
    if (parts === 'refused') expect((await command(['restore', file], place)).code).toBe(0);
    await expectRestored(place);
    expect(leftoversIn(place)).toEqual([]);
    return wasKilled;
  });
  expect([...found]).toEqual(['refused', 'Backed up']);
});

test('a move to PostgreSQL, killed at any step, leaves the SQLite shop, and no empty one for any machine', async () => {
  const { file } = await shopAndBackup();
  const source = await emptyPlace(ON_SQLITE);
  await command(['restore', file], source);
  const found = new Set();
  await atEveryStep(async (step) => {
    const elsewhere = await emptyPlace();
    const here = { ...elsewhere, DATA_DIR: source.DATA_DIR };
    const wasKilled = await killedAt(step, ['move-to-postgres'], here);
    const parts = await foundByStart(here);
    found.add(parts);
    expect(await foundByStart(elsewhere), `step ${step}`).toBe(parts);
    if (parts === 'refused') expect((await command(['move-to-postgres'], here)).code).toBe(0);
    expect(await foundByStart(here)).toBe('Backed up');
    expect(leftoversIn(here)).toEqual([]);
    return wasKilled;
  });
  expect([...found]).toEqual(['refused', 'Backed up']);
  expect(existsSync(join(source.DATA_DIR, 'shop.sqlite'))).toBe(true);
});
