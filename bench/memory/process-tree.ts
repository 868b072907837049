import { readdirSync, readFileSync } from 'node:fs';
import { sum } from '@motorcycle-parts/shared/platform/money/share';

// Reads Linux's /proc. Pages that processes share, such as those of Node.js itself, are counted for each of them.

const SAMPLE_MILLISECONDS = 20;

/** A process may end while it is looked at, and then counts for nothing. */
function bytesOfTree(pid: number, field = 'VmRSS'): number {
  try {
    const kilobytes = new RegExp(`${field}:\\s*(\\d+)`).exec(
      readFileSync(`/proc/${pid}/status`, 'utf8'),
    )?.[1];
    const children = readdirSync(`/proc/${pid}/task`)
      .flatMap((thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').split(' '))
      .filter(Boolean);
    // A worker lives briefly, so its own record of its peak is taken, which no sample can miss.
    return Number(kilobytes ?? 0) * 1024 + sum(children, (child) => bytesOfTree(Number(child), 'VmHWM'));
  } catch {
    return 0;
  }
}

export interface Use {
  seconds: number;
  /** The most that the process and its children held together. */
  megabytes: number;
}

/** `alongside` adds another process to those that are measured. */
export type Job = (alongside: (pid: number | undefined) => void) => Promise<unknown>;

export async function useDuring(pid: number | undefined, work: Job): Promise<Use> {
  const pids = [pid];
  let peak = 0;
  const timer = setInterval(() => {
    peak = Math.max(
      peak,
      sum(pids, (each) => bytesOfTree(each ?? 0)),
    );
  }, SAMPLE_MILLISECONDS);
  const began = performance.now();
  await work((other) => pids.push(other)).finally(() => clearInterval(timer));
  if (peak === 0) throw new Error('No memory was measured. This benchmark needs Linux.');
  return { seconds: (performance.now() - began) / 1000, megabytes: Math.round(peak / 2 ** 20) };
}

/** Prints a row, and fails the run if it misses a target. */
export function reportUse(name: string, { seconds, megabytes }: Use, target: Partial<Use>): void {
  const isMissed = seconds > (target.seconds ?? seconds) || megabytes > (target.megabytes ?? megabytes);
  const targets = [target.seconds && `${target.seconds} s`, target.megabytes && `${target.megabytes} MB`];
  const against = `target ${targets.filter(Boolean).join(' and ') || 'none'}${isMissed ? ', MISSED' : ''}`;
  console.log(`  ${name}: ${seconds.toFixed(1)} s, ${megabytes} MB (${against})`);
  if (isMissed) process.exitCode = 1;
}
