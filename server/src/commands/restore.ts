import { copyFileSync, mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { unpack, withWorkFolder } from '../office/backups/archive.ts';
import { replaceDatabase } from '../office/backups/replace-database.ts';
import { SQLITE_FILE } from '../platform/database/connect.ts';
import { readConfig } from '../read-config.ts';

export async function restore(file: string, { force = false }: { force?: boolean }): Promise<void> {
  const config = readConfig(process.env);
  await withWorkFolder(config, async (folder) => {
    const images = (await unpack(file, folder)).filter((name) => name !== SQLITE_FILE);
    await replaceDatabase(config, join(folder, SQLITE_FILE), force);
    // Copied, not renamed: instances may share the image folder from another disk.
    mkdirSync(join(config.dataDir, 'images'), { recursive: true });
    for (const name of images)
      copyFileSync(join(folder, name), join(join(config.dataDir, 'images'), basename(name)));
    console.log(`Restored the database and ${images.length} image files.`);
  });
}
