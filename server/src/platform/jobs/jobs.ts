import type { Shop } from '../shop.ts';
export interface Job {
  /** Milliseconds. */
  every: number;
  /** Must be safe to run in several instances at once. A long run should end soon after `stopping` fires. */
  run(shop: Shop, stopping: AbortSignal): Promise<void>;
}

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

/** Runs each job at once, and then on its timer. Returns the way to stop, which waits for work under way. */
export function startJobs(shop: Shop, jobs: Job[]): () => Promise<void> {
  const stops = jobs.map((job) => repeat(job, shop));
  return async () => {
    await Promise.all(stops.map((stop) => stop()));
  };
}
