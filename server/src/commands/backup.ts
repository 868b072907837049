import { existsSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { backupFile, DAILY, dailyBackups } from '../office/backups/backup-files.ts';
import { writeBackup } from '../office/backups/write-backup.ts';
import { createLog } from '../platform/config/log.ts';
import { OperatorError } from '../platform/config/operator-error.ts';
import { connect, sqliteFile, using } from '../platform/database/connect.ts';
import { readConfig } from '../read-config.ts';

const DAILY_KEPT = 7;

export async function backup(name: string | undefined, { daily }: { daily?: boolean }): Promise<void> {
  const config = readConfig(process.env);
  if (!config.databaseUrl && !existsSync(sqliteFile(config))) {
    throw new OperatorError(`There is no shop in ${config.dataDir}. Check DATA_DIR.`);
  }
  const file = name ? resolve(name) : backupFile(config, daily ? DAILY : 'manual');
  if (existsSync(file)) throw new OperatorError(`${file} already exists. Give the name of a new file.`);

  const images = await using(connect(config, createLog(config)), (db) => writeBackup(db, config, file));
  if (daily) for (const old of dailyBackups(config).slice(0, -DAILY_KEPT)) rmSync(old);
  console.log(`Backed up and verified the database and ${images} image files: ${file}`);
}
