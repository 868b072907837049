import { existsSync } from 'node:fs';
import { constants, getPriority, setPriority } from 'node:os';
import { resolve } from 'node:path';
import { backupKey, DAILY, dailyBackups, listBackups } from '../office/backups/backup-files.ts';
import { storeBackup, writeBackup } from '../office/backups/write-backup.ts';
import { createLog } from '../platform/config/log.ts';
import { OperatorError } from '../platform/config/operator-error.ts';
import { connect, sqliteFile, using } from '../platform/database/connect.ts';
import { openFiles } from '../platform/files/open-files.ts';
import { readConfig } from '../read-config.ts';

const DAILY_KEPT = 7;

export async function backup(name: string | undefined, { daily }: { daily?: boolean }): Promise<void> {
  // It gives way to the shop that runs beside it. Only root may raise a priority that is lower already.
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  const config = readConfig(process.env);
  if (!config.databaseUrl && !existsSync(sqliteFile(config))) {
    throw new OperatorError(`There is no shop in ${config.dataDir}. Check DATA_DIR.`);
  }
  const files = await openFiles(config);
  const key = backupKey(daily ? DAILY : 'manual');
  const place = name ? resolve(name) : files.placeOf(key);
  if (name?.startsWith('s3:'))
    throw new OperatorError('Give no file: a backup then goes to the bucket that the S3_ settings name.');
  if (name ? existsSync(place) : await files.open(key))
    throw new OperatorError(`${place} already exists. Give the name of a new file.`);

  const images = await using(connect(config, createLog(config)), (db) =>
    name ? writeBackup({ db, config, files }, place) : storeBackup({ db, config, files }, key),
  );
  if (daily)
    for (const old of (await dailyBackups(files)).slice(0, -DAILY_KEPT))
      await files.remove(`backups/${old.name}`);
  console.log(`Backed up and verified the database and ${images} image files: ${place}`);
}

export async function showBackups(): Promise<void> {
  const files = await openFiles(readConfig(process.env));
  const backups = await listBackups(files);
  for (const { name, size } of backups)
    console.log(`${files.placeOf(`backups/${name}`)}\t${(size / 1e6).toFixed(1)} MB`);
  if (backups.length === 0) console.error(`There are no backups in ${files.placeOf('backups/')}`);
}
