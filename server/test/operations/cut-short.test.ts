import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { extract } from 'tar';
import { expect, test } from 'vitest';
import { writeBackup } from '../../src/office/backups/write-backup.ts';
import { openShop } from '../../src/open-shop.ts';
import { readConfig } from '../../src/read-config.ts';
import { command } from '../support/command.ts';
import { killedAt } from '../support/kills.ts';
import { emptyPlace } from '../support/places.ts';
import { testShop } from '../support/shop.ts';

// test/bucket/killed-restores.test.ts kills at every step.

test('what a killed restore leaves, of this release or an earlier one, never becomes an empty shop', async () => {
  const t = await testShop();
  await t.shop.files.write('images/a-1280.webp', [Buffer.from('picture')]);
  const file = join(t.settings.DATA_DIR, 'shop.tar.gz');
  await writeBackup(t.shop, file);
  const place = await emptyPlace({ DATABASE_URL: '' });
  const at = (name) => join(place.DATA_DIR, name);
  const start = async () => (await openShop(readConfig(place))).db.destroy();

  expect(await killedAt(1, ['restore', file], place)).toBe(true);
  await expect(start()).rejects.toThrow(/has not finished.*run it again.*remove .*backup-work-/);

  // Nor does it after a second attempt, with a file that is no backup.
  writeFileSync(at('wrong.tar.gz'), 'no backup');
  expect((await command(['restore', at('wrong.tar.gz')], place)).code).toBe(1);
  await expect(start()).rejects.toThrow(/has not finished/);

  // An earlier release, killed between moving the old file away and moving the new one in.
  for (const name of readdirSync(place.DATA_DIR)) rmSync(at(name), { recursive: true });
  for (const folder of ['backups', 'backup-work-old']) mkdirSync(at(folder));
  extract({ sync: true, file, cwd: at('backup-work-old') });
  writeFileSync(at('backups/replaced-2020-01-01T00-00-00Z.sqlite'), '');
  await expect(start()).rejects.toThrow(
    /shop.sqlite is missing.*rename .*replaced-2020-01-01T00-00-00Z.sqlite/,
  );
  expect(readdirSync(place.DATA_DIR).sort()).toEqual(['backup-work-old', 'backups']);

  // And killed after that, before it had copied the pictures.
  renameSync(at('backup-work-old/shop.sqlite'), at('shop.sqlite'));
  await start();
  expect(readdirSync(place.DATA_DIR).sort()).toEqual(['backups', 'images', 'shop.sqlite']);
  expect(readdirSync(at('images'))).toEqual(['a-1280.webp']);
});
