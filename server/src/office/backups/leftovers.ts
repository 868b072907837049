import { existsSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from '../../platform/config/config.ts';
import { DAY } from '../../platform/database/values.ts';
import { backupFolder, DRAFT_SUFFIX, WORK_PREFIX } from './backup-files.ts';

async function removeOld(folder: string, isLeftover: (name: string) => boolean): Promise<void> {
  if (!existsSync(folder)) return;
  for (const name of (await readdir(folder)).filter(isLeftover)) {
    const path = join(folder, name);
    const found = await stat(path).catch(() => undefined);
    if (found && found.mtimeMs < Date.now() - DAY) await rm(path, { recursive: true, force: true });
  }
}

/** Removes the work files of backups that were interrupted, each of which is as large as the whole shop. */
export async function removeLeftovers(config: Config): Promise<void> {
  await removeOld(config.dataDir, (name) => name.startsWith(WORK_PREFIX));
  await removeOld(backupFolder(config), (name) => name.endsWith(DRAFT_SUFFIX));
}
