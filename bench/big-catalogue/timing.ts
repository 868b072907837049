import type { startProcess } from '../../server/test/support/command.ts';

export type RunningShop = Awaited<ReturnType<typeof startProcess>>;

/** Reads a page or a call of the API, which must hold the expected text. Gives the milliseconds that it took. */
export async function timeRead({ url }: RunningShop, path: string, expected: string): Promise<number> {
  const began = performance.now();
  const response = await fetch(url + path);
  const text = await response.text();
  const time = performance.now() - began;
  if (!response.ok || !text.includes(expected))
    throw new Error(`${path} lacks ${expected}: ${response.status} ${text.slice(0, 300)}`);
  return time;
}

export function searchPath(query: Record<string, unknown>): string {
  const values = Object.entries(query).map(([name, value]) => [name, JSON.stringify(value)]);
  return `/api/search?${new URLSearchParams(values)}`;
}

export function percentile(times: number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1] ?? 0;
}

/** Prints a time in milliseconds, and fails the run if it misses its target. */
export function report(name: string, time: number, target?: number, more = ''): void {
  const isMissed = target !== undefined && time > target;
  const verdict = target === undefined ? '' : ` (target ${target} ms${isMissed ? ', MISSED' : ''})`;
  console.log(`  ${name}: ${time.toFixed(time < 10 ? 1 : 0)} ms${verdict}${more && `, ${more}`}`);
  if (isMissed) process.exitCode = 1;
}
