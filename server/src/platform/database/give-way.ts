import { setImmediate } from 'node:timers/promises';

/** A turn of the event loop that is shorter than this has served nobody. */
const IDLE_MILLISECONDS = 0.3;
/** In a rush the long work must still get on. */
const MOST_MILLISECONDS = 20;

/**
 * To await between the steps of the team's long work. A shopper's request takes several turns of the event loop, and
 * after a pause of only one turn it would wait for a step in each.
 */
export async function giveWay(): Promise<void> {
  const began = performance.now();
  for (let turn = began; turn - began < MOST_MILLISECONDS; turn = performance.now()) {
    await setImmediate();
    if (performance.now() - turn < IDLE_MILLISECONDS) return;
  }
}
