import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { create, extract } from 'tar';
import { expect, test } from 'vitest';
import { unpack, withWorkFolder } from '../../src/office/backups/archive.ts';
import { writeBackup } from '../../src/office/backups/write-backup.ts';
import { readConfig } from '../../src/read-config.ts';
import { emptyPlace } from '../support/places.ts';
import { testShop } from '../support/shop.ts';

const IMAGES = 200;
/** Long enough for file work that was left running to show. */
const STRAGGLERS = 100;

async function shopWithImages() {
  const { db, shop } = await testShop();
  const { dataDir } = shop.config;
  mkdirSync(join(dataDir, 'images'));
  for (let n = 0; n < IMAGES; n++) writeFileSync(join(dataDir, 'images', `${n}.webp`), randomBytes(2000));
  return { dataDir, backUp: (file) => writeBackup(db, shop.config, file) };
}

test('a backup that is cut anywhere is refused, and leaves nothing behind', async () => {
  const { dataDir, backUp } = await shopWithImages();
  const file = join(dataDir, 'shop.tar.gz');
  expect(await backUp(file)).toBe(IMAGES);
  const bytes = readFileSync(file);
  const config = readConfig(await emptyPlace());

  const shares = [0, 0.01, 0.25, 0.5, 0.75, 0.95].map((share) => Math.floor(share * bytes.length));
  for (const length of [...shares, bytes.length - 200, bytes.length - 1]) {
    writeFileSync(file, bytes.subarray(0, length));
    await expect(
      withWorkFolder(config, (folder) => unpack(file, folder)),
      `${length} of ${bytes.length} bytes`,
    ).rejects.toThrow('is not a whole backup');
  }
  await setTimeout(STRAGGLERS);
  expect(readdirSync(config.dataDir)).toEqual([]);
});

test('a backup in which one file has changed is refused', async () => {
  const { dataDir, backUp } = await shopWithImages();
  const file = join(dataDir, 'shop.tar.gz');
  await backUp(file);
  const config = readConfig(await emptyPlace());
  await withWorkFolder(config, async (folder) => {
    extract({ sync: true, file, cwd: folder });
    writeFileSync(join(folder, 'images/7.webp'), randomBytes(2000));
    create({ sync: true, file, cwd: folder, gzip: true }, readdirSync(folder));
  });
  await expect(withWorkFolder(config, (folder) => unpack(file, folder))).rejects.toThrow(
    'images/7.webp is damaged',
  );
});

test('a backup that cannot be written gets one clear line, and leaves nothing behind', async () => {
  const { dataDir, backUp } = await shopWithImages();
  const before = readdirSync(dataDir);
  // These fail for root too, which a folder without permission would not.
  for (const name of ['x'.repeat(250), 'images/0.webp/shop.tar.gz']) {
    await expect(backUp(join(dataDir, name))).rejects.toThrow(/^Cannot write the backup .* \(E[A-Z]+\)\.$/);
  }
  await setTimeout(STRAGGLERS);
  expect(readdirSync(dataDir)).toEqual(before);
});

test('a backup removes what a killed one left a day ago, and not the work of one under way', async () => {
  const { dataDir, backUp } = await shopWithImages();
  for (const folder of ['backup-work-killed', 'backup-work-busy', 'backups'])
    mkdirSync(join(dataDir, folder));
  for (const name of ['killed.tar.gz.unchecked', 'old.tar.gz'])
    writeFileSync(join(dataDir, 'backups', name), '');
  for (const name of ['backup-work-killed', 'backups/killed.tar.gz.unchecked', 'backups/old.tar.gz'])
    utimesSync(join(dataDir, name), 0, 0);

  await backUp(join(dataDir, 'backups', 'new.tar.gz'));
  expect(readdirSync(dataDir).filter((name) => name.startsWith('backup-'))).toEqual(['backup-work-busy']);
  expect(readdirSync(join(dataDir, 'backups')).sort()).toEqual(['new.tar.gz', 'old.tar.gz']);
});
