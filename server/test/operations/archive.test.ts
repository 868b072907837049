import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { create, extract } from 'tar';
import { expect, test } from 'vitest';
import { unpack } from '../../src/office/backups/archive.ts';
import { removeLeftovers } from '../../src/office/backups/leftovers.ts';
import { withWorkFolder } from '../../src/office/backups/work-folder.ts';
import { writeBackup } from '../../src/office/backups/write-backup.ts';
import { chunksOfFile } from '../../src/platform/files/disk-store.ts';
import { readConfig } from '../../src/read-config.ts';
import { emptyPlace } from '../support/places.ts';
import { testShop } from '../support/shop.ts';

const IMAGES = 200;
/** Long enough for file work that was left running to show. */
const STRAGGLERS = 100;

const unpackIn = (config, file) =>
  withWorkFolder(config, (folder) =>
    unpack({ name: file, chunks: chunksOfFile(file) }, folder, { withPictures: true }),
  );

async function shopWithImages() {
  const { shop } = await testShop();
  const { dataDir } = shop.config;
  mkdirSync(join(dataDir, 'images'));
  for (let n = 0; n < IMAGES; n++) writeFileSync(join(dataDir, 'images', `${n}.webp`), randomBytes(2000));
  return { dataDir, config: shop.config, backUp: (file) => writeBackup(shop, file) };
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
    await expect(unpackIn(config, file), `${length} of ${bytes.length} bytes`).rejects.toThrow(
      'is not a whole backup',
    );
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
    // Earlier releases packed their backups in this way, with the manifest first.
    const repack = () =>
      create({ sync: true, file, cwd: folder, gzip: true }, ['manifest.json', 'shop.sqlite', 'images']);
    extract({ sync: true, file, cwd: folder });
    repack();
    expect(await unpackIn(config, file)).toHaveLength(IMAGES);
    writeFileSync(join(folder, 'images/7.webp'), randomBytes(2000));
    repack();
  });
  await expect(unpackIn(config, file)).rejects.toThrow('images/7.webp is damaged');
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

test('a backup removes what a killed one left, and not the work of one under way', async () => {
  const { dataDir, config, backUp } = await shopWithImages();
  const workFolders = () => readdirSync(dataDir).filter((name) => name.startsWith('backup-'));
  for (const folder of ['backup-work-killed', 'backups']) mkdirSync(join(dataDir, folder));
  writeFileSync(join(dataDir, 'backups', 'other.tar.gz.unchecked'), '');

  await withWorkFolder(config, async (busy) => {
    await backUp(join(dataDir, 'backups', 'a.tar.gz'));
    expect(workFolders()).toEqual([basename(busy)]);
    expect(readdirSync(join(dataDir, 'backups'))).toContain('other.tar.gz.unchecked');
  });
  await removeLeftovers(config);
  expect(readdirSync(join(dataDir, 'backups'))).toEqual(['a.tar.gz']);
});
