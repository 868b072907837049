import type { PictureTask } from './catalogue/images/prepare-image.ts';
import { OperatorError } from './platform/config/operator-error.ts';
import { Refusal } from './platform/http/refusal.ts';
import type { TaskResult } from './platform/jobs/in-worker.ts';
import type { DatabaseTask } from './worker-tasks.ts';

// The entry point of the process that `inWorker` starts. It does one task and ends.

type Task = DatabaseTask | PictureTask;

async function perform(task: Task): Promise<unknown> {
  return task.kind === 'picture'
    ? (await import('./catalogue/images/resize-image.ts')).resizeImage(task.upload)
    : (await import('./worker-tasks.ts')).performWithDatabase(task);
}

async function resultOf(task: Task): Promise<TaskResult> {
  try {
    return { answer: await perform(task) };
  } catch (error) {
    const { message, stack, code } = error as NodeJS.ErrnoException;
    if (error instanceof OperatorError) return { refusal: message };
    return { fault: { message, stack, code, status: error instanceof Refusal ? error.status : undefined } };
  }
}

// A terminal signals the whole group. The shop decides what becomes of the task, and ends this process itself.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
process.once('disconnect', () => process.exit());
process.once('message', async (task: Task) => {
  const result = await resultOf(task);
  process.send?.(result, () => process.exit());
});
