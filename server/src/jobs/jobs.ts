import { backUpDaily } from '../backups/daily-backup.ts';
import { DAY, HOUR, MINUTE } from '../database/values.ts';
import { forgetOldAttempts } from '../http/rate-limit.ts';
import { forgetOldImports, HEARTBEAT, resumeImports } from '../imports/run-import.ts';
import { forgetOldMail, sendMail } from '../mail/send-mail.ts';
import { expireOrders, remindOfExpiry } from '../orders/expire-orders.ts';
import { checkIntents } from '../payments/check-intents.ts';
import { forgetOldAlerts, sendRestockAlerts } from '../restock-alerts/send-restock-alerts.ts';
import { warmIndex } from '../search/current-index.ts';
import type { Shop } from '../shop.ts';
import { forgetExpiredTokens } from '../users/tokens.ts';
import { releaseMemory } from './release-memory.ts';

interface Job {
  /** Milliseconds. */
  every: number;
  /** Must be safe to run in several instances at once. A long run should end soon after `stopping` fires. */
  run(shop: Shop, stopping: AbortSignal): Promise<void>;
}

const JOBS: Job[] = [
  { every: 1000, run: sendMail },
  { every: 3000, run: releaseMemory },
  { every: HEARTBEAT, run: resumeImports },
  { every: MINUTE / 6, run: warmIndex },
  { every: MINUTE / 4, run: sendRestockAlerts },
  { every: MINUTE, run: checkIntents },
  { every: MINUTE, run: expireOrders },
  { every: MINUTE, run: remindOfExpiry },
  { every: HOUR / 4, run: backUpDaily },
  { every: HOUR, run: forgetOldMail },
  { every: HOUR, run: forgetExpiredTokens },
  { every: HOUR, run: forgetOldAttempts },
  { every: HOUR, run: forgetOldImports },
  { every: DAY, run: forgetOldAlerts },
];

function repeat(job: Job, shop: Shop): () => Promise<void> {
  const stopping = new AbortController();
  let running: Promise<void> | undefined;
  let failing = false;
  const tick = (): void => {
    running ??= job
      .run(shop, stopping.signal)
      .then(() => {
        failing = false;
      })
      .catch((err: unknown) => {
        // Once, or an outage would fill the log.
        if (!failing) shop.log.error({ err }, `The job ${job.run.name} failed, and will be tried again`);
        failing = true;
      })
      .finally(() => {
        running = undefined;
      });
  };
  const timer = setInterval(tick, job.every);
  tick();
  return async () => {
    clearInterval(timer);
    stopping.abort();
    await running;
  };
}

/** Runs each job now and then on its timer. Returns the way to stop, which waits for work under way. */
export function startJobs(shop: Shop): () => Promise<void> {
  const stops = JOBS.map((job) => repeat(job, shop));
  return async () => {
    await Promise.all(stops.map((stop) => stop()));
  };
}
