import { HOUR, MINUTE } from '../database/values.ts';
import { forgetOldAttempts } from '../http/rate-limit.ts';
import { expireOrders } from '../orders/expire-orders.ts';
import type { Shop } from '../shop.ts';
import { forgetExpiredTokens } from '../users/tokens.ts';

interface Job {
  every: number;
  /** Must be safe to run in several instances at once. */
  run(shop: Shop): Promise<void>;
}

const JOBS: Job[] = [
  { every: MINUTE, run: expireOrders },
  { every: HOUR, run: forgetExpiredTokens },
  { every: HOUR, run: forgetOldAttempts },
];

function repeat(job: Job, shop: Shop): () => Promise<void> {
  let running: Promise<void> | undefined;
  const tick = (): void => {
    running ??= job
      .run(shop)
      .catch((err: unknown) => shop.log.error({ err }, `The job ${job.run.name} failed`))
      .finally(() => {
        running = undefined;
      });
  };
  const timer = setInterval(tick, job.every);
  tick();
  return async () => {
    clearInterval(timer);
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
