import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

/** The settings of a shop that has nothing in it yet. `DATABASE_URL` is empty for SQLite. */
export type ShopEnv = Record<string, string> & { DATA_DIR: string; DATABASE_URL: string };

/** The `--engines` option, for `parseArgs`. */
export const ENGINES = { type: 'string', default: 'SQLite,PostgreSQL' } as const;

export const MACHINE = `${cpus().length} × ${cpus()[0]?.model}, Node.js ${process.version}`;

async function onPostgres(statement: string): Promise<URL> {
  const server = process.env.TEST_DATABASE_URL;
  if (!server) throw new Error('PostgreSQL needs TEST_DATABASE_URL, which the npm script sets.');
  const client = new pg.Client(server);
  await client.connect();
  await client.query(statement).finally(() => client.end());
  return new URL(server);
}

/** Gives the work a data folder and a database of its own, and removes them afterwards. */
export async function inEmptyShop<Result>(
  engine: string,
  work: (env: ShopEnv) => Promise<Result>,
): Promise<Result> {
  const name = `bench_${randomUUID().slice(0, 8)}`;
  const server = engine === 'SQLite' ? undefined : await onPostgres(`create database ${name}`);
  const DATABASE_URL = server ? new URL(`/${name}${server.search}`, server).href : '';
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'shop-bench-'));
  try {
    return await work({ DATA_DIR, DATABASE_URL, SAMPLE_DATA: 'false', RATE_LIMIT: 'off' });
  } finally {
    rmSync(DATA_DIR, { recursive: true });
    if (server) await onPostgres(`drop database ${name} with (force)`);
  }
}

export async function onEachEngine(
  engines: string,
  measure: (engine: string, env: ShopEnv) => Promise<void>,
): Promise<void> {
  console.log(MACHINE);
  for (const engine of engines.split(',')) await inEmptyShop(engine, (env) => measure(engine, env));
}
