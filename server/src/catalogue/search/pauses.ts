import { setImmediate } from 'node:timers/promises';

/** A request takes several turns of the event loop, and may wait this long in each. */
const WORK_MILLISECONDS = 3;

/** Gives a function to await between the steps of long work, which lets requests in when it is their turn. */
export function pausing(): () => Promise<void> {
  let resumed = performance.now();
  return async () => {
    if (performance.now() - resumed < WORK_MILLISECONDS) return;
    await setImmediate();
    resumed = performance.now();
  };
}
