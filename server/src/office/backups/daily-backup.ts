import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { COMMAND_LINE } from '../../platform/config/program-files.ts';
import { DAY, fromNow, HOUR, now } from '../../platform/database/values.ts';
import type { Job } from '../../platform/jobs/jobs.ts';
import { createdAt } from '../../platform/settings/milestones.ts';
import type { Shop } from '../../platform/shop.ts';
import { dailyBackups } from './backup-files.ts';
import { removeLeftovers } from './leftovers.ts';

const TURN = 'daily-backup';
/** An instance that dies during its turn leaves the backup to another after this. */
const LONGEST_TURN = 2 * HOUR;

async function isDue({ db, files }: Shop): Promise<boolean> {
  const latest = (await dailyBackups(files)).at(-1)?.madeAt ?? (await createdAt(db));
  return Date.now() - latest >= DAY;
}

/** Of several instances, one does the work. Its turn is a row among the rate limits, which expire by themselves. */
async function inOneInstance({ db }: Shop, work: () => Promise<void>): Promise<void> {
  const resets_at = fromNow(LONGEST_TURN);
  const taken = await db
    .insertInto('rate_limits')
    .values({ key: TURN, count: 1, resets_at })
    .onConflict((row) =>
      row.column('key').doUpdateSet({ resets_at }).where('rate_limits.resets_at', '<=', now()),
    )
    .returning('key')
    .executeTakeFirst();
  if (!taken) return;
  await work().finally(() =>
    db.deleteFrom('rate_limits').where('key', '=', TURN).where('resets_at', '=', resets_at).execute(),
  );
}

/** In a process of its own, because copying a large database would stall every request. */
async function runBackup({ config }: Shop, stopping: AbortSignal): Promise<void> {
  if (stopping.aborted) return;
  const child = spawn(process.execPath, [...process.execArgv, COMMAND_LINE, 'backup', '--daily'], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const kill = (): boolean => child.kill('SIGKILL');
  stopping.addEventListener('abort', kill);
  const [[code, signal], complaint] = await Promise.all([once(child, 'close'), text(child.stderr)]).finally(
    () => stopping.removeEventListener('abort', kill),
  );
  if (signal) await removeLeftovers(config);
  if (code !== 0 && !stopping.aborted)
    throw new Error(complaint.trim() || `The backup was ended by ${signal}`);
}

/** Without a bucket, instances on PostgreSQL have no place in common for their backups. */
async function backUpDaily(shop: Shop, stopping: AbortSignal): Promise<void> {
  const { databaseUrl, bucket } = shop.config;
  if ((databaseUrl && !bucket) || !(await isDue(shop))) return;
  if (!databaseUrl) return runBackup(shop, stopping);
  await inOneInstance(shop, async () => {
    // Another instance may have finished one since the first look.
    if (await isDue(shop)) await runBackup(shop, stopping);
  });
}

// While a backup is due, every instance tries it in turn, so each finds out for itself.
const failing = new WeakSet<Shop['config']>();

export function hasBackupFailed(config: Shop['config']): boolean {
  return failing.has(config);
}

async function tryBackup(shop: Shop, stopping: AbortSignal): Promise<void> {
  try {
    await backUpDaily(shop, stopping);
    failing.delete(shop.config);
  } catch (error) {
    failing.add(shop.config);
    throw error;
  }
}

export const BACKUP_JOBS: Job[] = [{ every: HOUR / 4, run: tryBackup }];
