import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Config } from '../config/config.ts';
import { OperatorError } from '../config/operator-error.ts';
import { DIST } from '../config/program-files.ts';
import { MINUTE } from '../database/values.ts';

/** Work on one file. `worker.ts` lists the kinds, and each adds the fields that it needs. */
export interface Task {
  kind: string;
  config: Config;
}

export interface TaskResult {
  refusal?: string;
  fault?: string;
}

/** Left alone, V8 lets the heap grow to four times what is in use before it collects. */
export const FRUGAL_HEAP = '--heap-growing-percent=60';
const HEAP_MEGABYTES = 2048;
const TIME_LIMIT = 10 * MINUTE;

/** The source under tsx, as in `npm run dev`. Otherwise the build, which starts five times faster. */
export function workerProgram(name: string): { file: string | URL; flags: string[] } {
  if (!import.meta.url.endsWith('.ts') || !process.execArgv.some((flag) => flag.includes('tsx')))
    return { file: join(DIST, `server/${name}.js`), flags: [] };
  const loader = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
  return { file: new URL(`../../${name}.ts`, import.meta.url), flags: ['--import', loader] };
}

async function run(task: Task, stopping: AbortSignal | undefined): Promise<void> {
  stopping?.throwIfAborted();
  const { file, flags } = workerProgram('worker');
  const child = fork(file, {
    execArgv: [...flags, FRUGAL_HEAP, `--max-old-space-size=${HEAP_MEGABYTES}`],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    timeout: TIME_LIMIT,
    killSignal: 'SIGKILL',
  });
  // Not fork's own `signal`, which rejects while the process may still be writing.
  const kill = (): boolean => child.kill('SIGKILL');
  stopping?.addEventListener('abort', kill);
  let result: TaskResult | undefined;
  child.once('message', (message: TaskResult) => {
    result = message;
  });
  // If the task cannot be sent the process has gone, which is reported below.
  child.send(task, () => undefined);
  const [, signal] = await once(child, 'close').finally(() => stopping?.removeEventListener('abort', kill));
  stopping?.throwIfAborted();
  if (!result && signal)
    throw new OperatorError(
      'The file takes too much memory or time. Use CSV, or split it into smaller files.',
    );
  if (result?.refusal) throw new OperatorError(result.refusal);
  if (!result || result.fault) throw new Error(result?.fault ?? 'The worker process did not start');
}

let queue: Promise<unknown> = Promise.resolve();

/**
 * Runs a task in a process of its own, one at a time. No file can then stall the shop or exhaust its memory,
 * and the libraries that read spreadsheets never load here.
 */
export function inWorker<Kind extends Task>(task: Kind, stopping?: AbortSignal): Promise<void> {
  const done = queue.then(() => run(task, stopping));
  queue = done.catch(() => undefined);
  return done;
}
