import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Config } from '../config/config.ts';
import { OperatorError } from '../config/operator-error.ts';
import { DIST } from '../config/program-files.ts';
import { MINUTE } from '../database/values.ts';

/** Work that is too long or too large for the shop's own process. `worker-tasks.ts` lists the kinds. */
export interface Task {
  kind: string;
  config: Config;
}

export interface TaskResult<Answer = unknown> {
  answer?: Answer;
  /** The message of an `OperatorError`. */
  refusal?: string;
  /** Only a `Refusal` has a status. `throwAsRefusal` makes it one again. */
  fault?: { message: string; stack?: string; code?: string; status?: number };
}

/** The worker passed its limit of time or memory, or the system ended it for lack of memory. */
export class WorkerKilled extends OperatorError {
  constructor() {
    super('The file takes too much memory or time. Use CSV, or split it into smaller files.');
  }
}

/** Left alone, V8 lets the heap grow to four times what is in use before it collects. */
export const FRUGAL_HEAP = '--heap-growing-percent=10';
/** Left alone, glibc keeps the large blocks that each thread has freed, which adds 140 MB to a large picture. */
const FRUGAL_MALLOC = { MALLOC_MMAP_THRESHOLD_: '131072' };
const HEAP_MEGABYTES = 2048;
const TIME_LIMIT = 10 * MINUTE;

/** The source under tsx, as in `npm run dev`. Otherwise the build, which starts five times faster. */
export function workerProgram(name: string): { file: string | URL; flags: string[] } {
  if (!import.meta.url.endsWith('.ts') || !process.execArgv.some((flag) => flag.includes('tsx')))
    return { file: join(DIST, `server/${name}.js`), flags: [] };
  const loader = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
  return { file: new URL(`../../${name}.ts`, import.meta.url), flags: ['--import', loader] };
}

async function run<Answer>(task: Pick<Task, 'kind'>, stopping: AbortSignal | undefined): Promise<Answer> {
  stopping?.throwIfAborted();
  const { file, flags } = workerProgram('worker');
  const child = fork(file, {
    execArgv: [...flags, FRUGAL_HEAP, '--max-semi-space-size=8', `--max-old-space-size=${HEAP_MEGABYTES}`],
    env: { ...FRUGAL_MALLOC, ...process.env },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    serialization: 'advanced',
    timeout: TIME_LIMIT,
    killSignal: 'SIGKILL',
  });
  // Not fork's own `signal`, which rejects while the process may still be writing.
  const kill = (): boolean => child.kill('SIGKILL');
  stopping?.addEventListener('abort', kill);
  let result: TaskResult<Answer> | undefined;
  child.once('message', (message: TaskResult<Answer>) => {
    result = message;
  });
  // If the task cannot be sent the process has gone, which is reported below.
  child.send(task, () => undefined);
  const [, signal] = await once(child, 'close').finally(() => stopping?.removeEventListener('abort', kill));
  stopping?.throwIfAborted();
  if (!result) throw signal ? new WorkerKilled() : new Error('The worker process did not start');
  const { answer, refusal, fault } = result;
  if (refusal) throw new OperatorError(refusal);
  if (fault) throw Object.assign(new Error(), fault);
  return answer as Answer;
}

/** All work that can take hundreds of megabytes waits here, so that a small server has room for the largest alone. */
const inTurn = pLimit(1);

/**
 * Runs a task in a process of its own, one at a time. No file can then stall the shop or exhaust its memory,
 * and the libraries that read spreadsheets never load here.
 */
export function inWorker<Kind extends Pick<Task, 'kind'>, Answer = void>(
  task: Kind,
  stopping?: AbortSignal,
  lane: LimitFunction = inTurn,
): Promise<Answer> {
  return lane(() => run(task, stopping));
}
