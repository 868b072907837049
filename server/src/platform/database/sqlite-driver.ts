import { createRequire } from 'node:module';
import type Sqlite from 'better-sqlite3';

// No one version of the driver will do. 13 does not run on Node.js 20, and 12 aborts the process when it is compiled
// for Node.js 24.19 or later. Both read and write the same files.
export const SQLITE_DRIVER =
  Number.parseInt(process.versions.node, 10) >= 24 ? 'better-sqlite3-13' : 'better-sqlite3';

export function openSqlite(file: string, options?: Sqlite.Options): Sqlite.Database {
  const Driver: typeof Sqlite = createRequire(import.meta.url)(SQLITE_DRIVER);
  return new Driver(file, options);
}
