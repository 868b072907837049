import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from '../../platform/config/config.ts';
import { now } from '../../platform/database/values.ts';

export const DAILY = 'daily';
export const WORK_PREFIX = 'backup-work-';
/** Ends a backup's name until the backup has been read back and checked. */
export const DRAFT_SUFFIX = '.unchecked';

export function backupFolder(config: Config): string {
  return join(config.dataDir, 'backups');
}

export function backupFile(config: Config, kind: string): string {
  return join(backupFolder(config), `${kind}-${now().replaceAll(':', '-').replace(/\.\d+/, '')}.tar.gz`);
}

/** The oldest first. */
export function dailyBackups(config: Config): string[] {
  const folder = backupFolder(config);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names
    .filter((name) => name.startsWith(`${DAILY}-`) && name.endsWith('.tar.gz'))
    .sort()
    .map((name) => join(folder, name));
}
