import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { command } from './command.ts';

const NODE_OPTIONS = `--require "${fileURLToPath(new URL('kill-at-step.cjs', import.meta.url))}"`;
const MOST_STEPS = 100;

/** Runs a command that gets SIGKILL at this step. False if it had fewer steps, and succeeded. */
export async function killedAt(step, words, env) {
  const { code, stderr } = await command(words, { ...env, NODE_OPTIONS, KILL_AT_STEP: String(step) });
  expect([0, null], stderr).toContain(code);
  return code === null;
}

/** Gives the trial one step after another, for as long as its command is killed. Gives the number of kills. */
export async function atEveryStep(trial) {
  for (let step = 1; step < MOST_STEPS; step++) if (!(await trial(step))) return step - 1;
  throw new Error('The command never finished');
}
