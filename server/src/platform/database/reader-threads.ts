import { Worker } from 'node:worker_threads';
import { SQLITE_DRIVER } from './sqlite-driver.ts';

/** A query, 'more' for the next of its rows, or null to close the file. A thread has one file open at a time. */
export type Question = { file: string; sql: string; parameters: readonly unknown[] } | 'more' | null;

interface Answer {
  columns?: string[];
  rows?: unknown[][];
  hasMore?: boolean;
  failure?: string;
}

const IDLE_MILLISECONDS = 30_000;

/** The one used last is at the end, so that those which only a rush needed come to their end. */
const idle: ReaderThread[] = [];
let ending: Promise<unknown> = Promise.resolve();

function rowOf(columns: string[], values: unknown[]): object {
  const row: Record<string, unknown> = {};
  for (let place = 0; place < columns.length; place++) row[columns[place] as string] = values[place];
  return row;
}

export class ReaderThread {
  #worker = new Worker(new URL('./reader-thread.js', import.meta.url), {
    workerData: { driver: SQLITE_DRIVER },
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });
  #waiting: ((answer: Answer) => void)[] = [];
  #death: string | undefined;
  #timer: NodeJS.Timeout | undefined;
  #file: string | undefined;

  /** An idle thread or a new one, which is the caller's alone until she gives it back. */
  static take(): ReaderThread {
    const thread = idle.pop() ?? new ReaderThread();
    clearTimeout(thread.#timer);
    return thread;
  }

  /** Resolves when no idle thread has the file open. */
  static async close(file: string): Promise<void> {
    const holders = idle.filter((thread) => thread.#file === file);
    await Promise.allSettled([ending, ...holders.map((thread) => thread.ask(null))]);
  }

  private constructor() {
    this.#worker.on('message', (answer: Answer) => {
      this.#waiting.shift()?.(answer);
      if (!this.#waiting.length) this.#worker.unref();
    });
    this.#worker.on('error', (error) => this.#retire(String(error)));
    this.#worker.on('exit', (code) => this.#retire(`exit code ${code}`));
    this.#worker.unref();
  }

  #retire(reason: string): void {
    this.#death ??= `The thread for long reads has ended: ${reason}`;
    if (idle.includes(this)) idle.splice(idle.indexOf(this), 1);
    for (const tell of this.#waiting.splice(0)) tell({ failure: this.#death });
  }

  async #exchange(question: Question): Promise<Answer> {
    if (this.#death) return { failure: this.#death };
    this.#worker.postMessage(question);
    this.#worker.ref();
    return new Promise((tell) => this.#waiting.push(tell));
  }

  async ask(question: Exclude<Question, 'more'>): Promise<unknown[]> {
    this.#file = question?.file;
    const all: unknown[] = [];
    for (let next: Question = question; ; next = 'more') {
      const { columns = [], rows, hasMore, failure } = await this.#exchange(next);
      if (!rows) throw new Error(failure);
      for (const values of rows) all.push(rowOf(columns, values));
      if (!hasMore) return all;
    }
  }

  giveBack(): void {
    if (this.#death) return;
    idle.push(this);
    this.#timer = setTimeout(() => {
      this.#retire('it was idle');
      ending = Promise.all([ending, this.#worker.terminate()]).then(() => undefined);
    }, IDLE_MILLISECONDS).unref();
  }
}
