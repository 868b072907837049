import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SQLITE_FILE } from '../../platform/database/connect.ts';

/** The SHA-256 of each file, by its path in the backup. */
export type Checksums = Record<string, string>;
export type PictureKey = `images/${string}`;

export const MANIFEST = 'manifest.json';

export function isPicture(path: string): path is PictureKey {
  return /^images\/[\w-]+\.\w+$/.test(path);
}

/** Nothing else is ever unpacked, whatever an archive holds. */
export function isExpected(path: string): boolean {
  return path === MANIFEST || path === SQLITE_FILE || isPicture(path);
}

export async function readManifest(folder: string): Promise<Checksums> {
  return JSON.parse(await readFile(join(folder, MANIFEST), 'utf8')).files;
}
