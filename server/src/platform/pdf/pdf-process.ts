import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { Brand } from '@motorcycle-parts/shared/platform/brand/brand-settings';
import pLimit from 'p-limit';
import { withTimeLimit } from '../config/time-limit.ts';
import { MINUTE } from '../database/values.ts';
import { Refusal } from '../http/refusal.ts';
import { FRUGAL_HEAP, workerProgram } from '../jobs/in-worker.ts';

// PDFs are made one at a time, in a process of their own that gives way to the shop's. It starts with the first PDF
// and ends when none has been asked for in a while, so the shop itself never loads the library or the fonts.

export interface Letterhead {
  brand: Brand;
  locale: string;
  /** Undefined unless the logo is an upload that the shop stores itself. */
  logoBytes?: Buffer;
}

/** What can be drawn, by kind. Each noun adds its own, and its drawing to `pdf-worker.ts`. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to
export interface PdfDocuments {}

export type PdfDocument<Kind = keyof PdfDocuments> = Kind extends keyof PdfDocuments
  ? Pick<PdfDocuments, Kind>
  : never;

export type PdfTask<Kind = keyof PdfDocuments> = Letterhead & PdfDocument<Kind>;

export type PdfResult = { pdf: Buffer } | { fault: string };

const HEAP_MEGABYTES = 256;
const TIME_LIMIT = MINUTE / 2;
const IDLE_LIMIT = MINUTE;

let worker: ChildProcess | undefined;
let idle: NodeJS.Timeout | undefined;
const inTurn = pLimit(1);

function startWorker(): ChildProcess {
  const { file, flags } = workerProgram('pdf-worker');
  const child = fork(file, {
    execArgv: [...flags, FRUGAL_HEAP, `--max-old-space-size=${HEAP_MEGABYTES}`],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    serialization: 'advanced',
  });
  // It must not keep a stopping shop alive. While it works, the time limit's timer does that.
  child.unref();
  child.channel?.unref();
  if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  return child;
}

function endWorker(): void {
  worker?.kill('SIGKILL');
  worker = undefined;
}

async function resultOf(child: ChildProcess, task: PdfTask, signal: AbortSignal): Promise<PdfResult> {
  const answered = new AbortController();
  const until = { signal: AbortSignal.any([signal, answered.signal]) };
  const outcomes = [
    once(child, 'message', until).then(([result]): PdfResult => result),
    once(child, 'exit', until).then(() => ({ fault: 'The process that makes PDFs has ended' })),
  ];
  // If the task cannot be sent the process has gone, which is one of the outcomes.
  if (child.connected) child.send(task, () => undefined);
  return Promise.race(outcomes).finally(() => answered.abort());
}

async function run(task: PdfTask, stopping: AbortSignal): Promise<Buffer> {
  stopping.throwIfAborted();
  clearTimeout(idle);
  const child = worker?.connected ? worker : startWorker();
  worker = child;
  const result = await withTimeLimit(TIME_LIMIT, stopping, (signal) => resultOf(child, task, signal)).catch(
    (error: unknown) => {
      // Its late answer would be taken for the next task's.
      endWorker();
      throw error;
    },
  );
  idle = setTimeout(endWorker, IDLE_LIMIT).unref();
  if ('fault' in result) throw new Error(result.fault);
  return result.pdf;
}

/** A download is refused while many PDFs wait to be made. Mail takes its turn instead. */
export function refuseIfBusy(): void {
  if (inTurn.activeCount + inTurn.pendingCount < LIMITS.pdfsWaiting) return;
  const message = 'Many PDFs are being made. Please try again in a moment.';
  throw new Refusal(503, 'busy', message, { 'retry-after': '2' });
}

export function makePdf(task: PdfTask, stopping: AbortSignal): Promise<Buffer> {
  return inTurn(run, task, stopping);
}
