import { execFile } from 'node:child_process';
import { statSync } from 'node:fs';
import { promisify } from 'node:util';
import { COMMAND_LINE } from '../../platform/config/program-files.ts';
import { DAY, HOUR } from '../../platform/database/values.ts';
import type { Job } from '../../platform/jobs/jobs.ts';
import type { Shop } from '../../platform/shop.ts';
import { dailyBackups } from './backup-files.ts';

async function lastBackedUp({ db, config }: Shop): Promise<number> {
  const latest = dailyBackups(config).at(-1);
  if (latest) return statSync(latest).mtimeMs;
  const created = await db
    .selectFrom('milestones')
    .select('reached_at')
    .where('name', '=', 'created')
    .executeTakeFirstOrThrow();
  return Date.parse(created.reached_at);
}

/** In a process of its own, because copying and checking a large database would stall every request. */
async function backUpDaily(shop: Shop): Promise<void> {
  if (shop.config.databaseUrl || Date.now() - (await lastBackedUp(shop)) < DAY) return;
  await promisify(execFile)(process.execPath, [...process.execArgv, COMMAND_LINE, 'backup', '--daily']);
}

export const BACKUP_JOBS: Job[] = [{ every: HOUR / 4, run: backUpDaily }];
