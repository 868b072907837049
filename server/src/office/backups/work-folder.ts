import { existsSync, mkdirSync, mkdtempSync, readdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from '../../platform/config/config.ts';
import { openSqlite } from '../../platform/database/sqlite-driver.ts';

const PREFIX = 'backup-work-';
/** The folder of a restore or of a move to PostgreSQL. */
export const INCOMING = `${PREFIX}incoming-`;
const LOCK = 'lock';

export function workFolders({ dataDir }: Config): string[] {
  const names = existsSync(dataDir) ? readdirSync(dataDir) : [];
  return names.filter((name) => name.startsWith(PREFIX)).map((name) => join(dataDir, name));
}

/** The folders of earlier releases have none. */
export function hasLock(folder: string): boolean {
  return existsSync(join(folder, LOCK));
}

/** Whether the process that works in the folder has died. */
export async function isAbandoned(folder: string): Promise<boolean> {
  return !(await import('../../platform/database/sqlite.ts')).isInUse(join(folder, LOCK));
}

/**
 * Lends a temporary folder. It is inside the data folder, because files cannot be renamed from one disk to
 * another. An empty SQLite file serves as its lock, which the system releases however the process ends.
 */
export async function withWorkFolder<Result>(
  config: Config,
  work: (folder: string) => Promise<Result>,
  prefix = PREFIX,
): Promise<Result> {
  mkdirSync(config.dataDir, { recursive: true, mode: 0o700 });
  // This loads the driver, so that no time passes between making the folder and locking it.
  openSqlite(':memory:').close();
  const folder = mkdtempSync(join(config.dataDir, prefix));
  const lock = openSqlite(join(folder, LOCK)).exec('pragma journal_mode = memory; begin exclusive');
  try {
    return await work(folder);
  } finally {
    lock.close();
    await rm(folder, { recursive: true, force: true });
  }
}
