import { performance } from 'node:perf_hooks';
import { setImmediate } from 'node:timers/promises';
import type { Job } from './jobs.ts';

const MOST_BUSY = 0.05;
const LEAST_GROWTH = 20 * 2 ** 20;

let activity = performance.eventLoopUtilization();
let leanest = 0;

/**
 * V8 keeps the memory that a start, an import or a rush needed. This hands it back once the shop is quiet, at the
 * cost of one pause. Only the inspector's collection shrinks the heap; a session in this process opens no port.
 */
export async function releaseMemory(): Promise<void> {
  const { utilization } = performance.eventLoopUtilization(activity);
  activity = performance.eventLoopUtilization();
  leanest = Math.min(leanest, process.memoryUsage().heapTotal);
  const grown = process.memoryUsage().heapTotal - leanest >= LEAST_GROWTH;
  if (!(utilization < MOST_BUSY) || !grown || !process.features.inspector) return;

  const session = new (await import('node:inspector/promises')).Session();
  session.connect();
  await session.post('HeapProfiler.collectGarbage');
  // Not from within the collection's own callback.
  await setImmediate();
  session.disconnect();
  leanest = process.memoryUsage().heapTotal;
}

export const MEMORY_JOBS: Job[] = [{ every: 3000, run: releaseMemory }];
