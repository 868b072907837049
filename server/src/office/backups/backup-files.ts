import { now } from '../../platform/database/values.ts';
import type { FileKey, FileStore, ListedFile } from '../../platform/files/file-store.ts';

export const DAILY = 'daily';
/** The SQLite file that a restore has replaced. It is kept among the backups on the disk. */
export const REPLACED = /^replaced-.*\.sqlite$/;
/** Ends a backup's name until the backup has been read back and checked. */
export const DRAFT_SUFFIX = '.unchecked';

export interface Backup extends ListedFile {
  /** In milliseconds. */
  madeAt: number;
}

export function backupKey(kind: string): FileKey {
  return `backups/${kind}-${now().replaceAll(':', '-').replace(/\.\d+/, '')}.tar.gz`;
}

/** A backup that was moved is older than its file, and its name tells by how much. */
function madeAt({ name, modified }: ListedFile): number {
  const [, day, time] = /(\d{4}-\d\d-\d\d)T(\d\d-\d\d-\d\d)Z/.exec(name) ?? [];
  const named = Date.parse(`${day}T${time?.replaceAll('-', ':')}Z`);
  return Math.min(named || Infinity, modified.getTime());
}

/** The oldest first. */
export async function listBackups(files: FileStore): Promise<Backup[]> {
  return (await files.list('backups'))
    .filter(({ name }) => name.endsWith('.tar.gz'))
    .map((file) => ({ ...file, madeAt: madeAt(file) }))
    .sort((a, b) => a.madeAt - b.madeAt || a.name.localeCompare(b.name));
}

/** The oldest first. */
export async function dailyBackups(files: FileStore): Promise<Backup[]> {
  return (await listBackups(files)).filter(({ name }) => name.startsWith(`${DAILY}-`));
}
