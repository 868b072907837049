import { readdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Config } from '../../platform/config/config.ts';
import { storedChecksum } from '../../platform/files/copy-files.ts';
import { chunksOfFile, diskStore, PARTIAL_SUFFIX, unlessMissing } from '../../platform/files/disk-store.ts';
import { DRAFT_SUFFIX } from './backup-files.ts';
import { isPicture, readManifest } from './manifest.ts';
import { hasLock, INCOMING, isAbandoned, withWorkFolder, workFolders } from './work-folder.ts';

async function pathsEnding(folder: string, ...suffixes: string[]): Promise<string[]> {
  const names = (await readdir(folder).catch(unlessMissing)) ?? [];
  return names.filter((name) => suffixes.some((end) => name.endsWith(end))).map((name) => join(folder, name));
}

/** An earlier release restored the database first, so a kill could leave the shop's pictures in the work folder. */
async function rescuePictures(config: Config, folder: string): Promise<void> {
  const [unpacked, disk] = [diskStore(folder), diskStore(config.dataDir)];
  const listed = (await readManifest(folder).catch(() => undefined)) ?? {};
  for (const key of Object.keys(listed).filter(isPicture)) {
    const file = await unpacked.open(key);
    if (!file || (await disk.open(key))?.size === file.size) continue;
    if ((await storedChecksum(unpacked, key)) === listed[key])
      await disk.write(key, chunksOfFile(unpacked.placeOf(key)));
  }
}

/**
 * Removes what a killed backup, restore or move has left, which can be as large as the whole shop. Where the shop may
 * be missing, a restore's folder is only emptied, because a start knows by it that it must not make a new shop.
 */
export async function removeLeftovers(config: Config, { mayLackShop = false } = {}): Promise<void> {
  // Listed first: a draft exists only while its work folder does, so none of these is of a backup that starts later.
  const drafts = await pathsEnding(join(config.dataDir, 'backups'), DRAFT_SUFFIX, PARTIAL_SUFFIX);
  const folders = workFolders(config);
  const abandoned: string[] = [];
  for (const folder of folders) if (await isAbandoned(folder)) abandoned.push(folder);

  if (abandoned.length === folders.length) for (const draft of drafts) await rm(draft, { force: true });
  for (const folder of abandoned) {
    if (!hasLock(folder)) await rescuePictures(config, folder);
    const isKept = mayLackShop && basename(folder).startsWith(INCOMING);
    const paths = isKept ? (await readdir(folder)).map((name) => join(folder, name)) : [folder];
    for (const path of paths) await rm(path, { recursive: true, force: true });
  }
}

/** Lends a work folder to a restore or a move. The folders of killed attempts go only once it has succeeded. */
export async function withIncomingFolder<Result>(
  config: Config,
  bringShopIn: (folder: string) => Promise<Result>,
): Promise<Result> {
  const work = (folder: string): Promise<Result> =>
    removeLeftovers(config, { mayLackShop: true }).then(() => bringShopIn(folder));
  const result = await withWorkFolder(config, work, INCOMING);
  await removeLeftovers(config);
  return result;
}

/** For a command that fills these folders while the shop is stopped, whose last run may have left half a file. */
export async function removePartialFiles(config: Config): Promise<void> {
  for (const folder of ['images', 'imports'])
    for (const path of await pathsEnding(join(config.dataDir, folder), PARTIAL_SUFFIX))
      await rm(path, { force: true });
}
