import { setImmediate, setTimeout } from 'node:timers/promises';

const WORK_MILLISECONDS = 5;
/** A process that waits for SQLite's lock tries again every millisecond, so a pause of this length lets it in. */
const REST_MILLISECONDS = 3;

/** Gives a function to await between transactions, which lets requests and other processes have their turn. */
export function takingTurns(): () => Promise<void> {
  let rested = performance.now();
  return async () => {
    if (performance.now() - rested < WORK_MILLISECONDS) return setImmediate();
    await setTimeout(REST_MILLISECONDS);
    rested = performance.now();
  };
}
