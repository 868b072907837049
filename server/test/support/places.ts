import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { serve } from '../../src/commands/serve.ts';
import { createLog } from '../../src/platform/config/log.ts';
import { connect, using } from '../../src/platform/database/connect.ts';
import { readConfig } from '../../src/read-config.ts';
import { callerOf, startProcess } from './command.ts';
import { emptyDatabase } from './database.ts';

/** The settings for an empty data folder and database, which go when the test ends. */
export async function emptyPlace(more = {}) {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'shop-test-'));
  const database = await emptyDatabase();
  onTestFinished(async () => {
    await database.drop();
    rmSync(DATA_DIR, { recursive: true, force: true });
  });
  return { DATA_DIR, DATABASE_URL: database.url, ...more };
}

export function inDatabase(env, work) {
  const config = readConfig(env);
  return using(connect(config, createLog(config)), work);
}

/** A shop that listens and runs its jobs in the test's own process, which has loaded its code already. */
export async function servedShop(env) {
  // The daily backup is a command of its own, which finds the shop through the environment.
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
  const { shop, close } = await serve({ ...env, PORT: '0', LOG_LEVEL: 'silent' });
  onTestFinished(close);
  return { call: callerOf(shop.url) };
}

/** A shop's process that ends with the test. */
export async function runningShop(env) {
  const running = await startProcess(env);
  // A kill would leave the process of a daily backup writing into the folder that is being removed.
  onTestFinished(() => running.stop());
  return running;
}
