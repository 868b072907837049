import { readFile, stat } from 'node:fs/promises';
import { OperatorError } from '../platform/config/operator-error.ts';

/** The file that a command was given. One that is too large is refused unread. */
export async function readInput(file: string, mostBytes: number, tooLarge: string): Promise<Buffer> {
  try {
    if ((await stat(file)).size <= mostBytes) return await readFile(file);
  } catch (error) {
    throw new OperatorError(`Cannot read ${file} (${(error as NodeJS.ErrnoException).code}).`);
  }
  throw new OperatorError(tooLarge);
}
