import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from '../config/config.ts';
import { diskStore } from '../files/disk-store.ts';
import type { Shop } from '../shop.ts';

/** A path for a file that one request hands to its worker or takes from it. It stays on this machine. */
export async function workFile({ dataDir }: Config, name: string): Promise<string> {
  const folder = join(dataDir, 'imports');
  await mkdir(folder, { recursive: true });
  return join(folder, name);
}

/** Removes the uploads that nobody applied, and the work files that a kill left behind. */
export async function removeWorkFilesBefore({ config, files }: Shop, time: string): Promise<void> {
  for (const store of config.bucket ? [diskStore(config.dataDir), files] : [files]) {
    for (const { name, modified } of await store.list('imports'))
      if (modified.toISOString() < time) await store.remove(`imports/${name}`);
  }
}
