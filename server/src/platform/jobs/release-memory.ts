import { performance } from 'node:perf_hooks';
import { setImmediate } from 'node:timers/promises';
import type { Job } from './jobs.ts';

const MOST_BUSY = 0.05;
const LEAST_GROWTH = 20 * 2 ** 20;

let lastLook = performance.eventLoopUtilization();
let heapAfterRelease = 0;

/** Only the inspector's collection shrinks the heap. A session inside this process opens no port. */
async function collectGarbage(): Promise<void> {
  const session = new (await import('node:inspector/promises')).Session();
  session.connect();
  await session.post('HeapProfiler.collectGarbage');
  // The session must not be closed from within the collection's own callback.
  await setImmediate();
  session.disconnect();
}

/**
 * Hands back the memory that a start, an import or a rush needed, as soon as the shop is quiet. V8 would wait for
 * about 40 idle seconds. docs/performance.md says what this saves.
 */
async function releaseMemory(): Promise<void> {
  const isQuiet = performance.eventLoopUtilization(lastLook).utilization < MOST_BUSY;
  lastLook = performance.eventLoopUtilization();
  const heap = process.memoryUsage().heapTotal;
  heapAfterRelease = Math.min(heapAfterRelease, heap);
  if (!isQuiet || heap - heapAfterRelease < LEAST_GROWTH || !process.features.inspector) return;

  await collectGarbage();
  heapAfterRelease = process.memoryUsage().heapTotal;
}

export const MEMORY_JOBS: Job[] = [{ every: 3000, run: releaseMemory }];
