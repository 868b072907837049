import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import pg from 'pg';
import { command, startProcess } from '../../server/test/support/command.ts';
import type { ShopEnv } from '../engines.ts';
import { signInAsOwner } from './generate.ts';

export interface OldShop {
  url: string;
  pid: number | undefined;
  /** The owner's. */
  token: string;
  env: ShopEnv;
}

/** Copies the SQLite shop in `source` to where `env` says, and runs it for as long as the work takes. */
export async function withOldShop(
  source: string,
  env: ShopEnv,
  work: (shop: OldShop) => Promise<void>,
): Promise<void> {
  cpSync(source, env.DATA_DIR, { recursive: true });
  if (env.DATABASE_URL) {
    await runCommand(['move-to-postgres'], env);
    // In five years PostgreSQL would have done this by itself.
    const client = new pg.Client(env.DATABASE_URL);
    await client.connect();
    await client.query('vacuum analyze').finally(() => client.end());
  }
  // Otherwise the copy would reach the disk during the measurements, and hold up commits.
  execFileSync('sync');
  const server = await startProcess(env);
  try {
    // The generator stores no search index, so this waits until the shop has built it.
    await server.call('GET', '/search/suggestions?q=pads');
    await work({ url: server.url, pid: server.pid, token: await signInAsOwner(server.call), env });
  } finally {
    await server.stop();
  }
}

export async function runCommand(words: string[], env: ShopEnv): Promise<void> {
  const { code, stderr } = await command(words, env);
  if (code !== 0) throw new Error(`${words.join(' ')}: ${stderr}`);
}

/** Calls any address of the shop as its owner. A refusal fails the run. */
export async function asOwner(shop: OldShop, method: string, path: string, body?: object): Promise<Response> {
  const response = await fetch(`${shop.url}${path}`, {
    method,
    headers: { authorization: `Bearer ${shop.token}`, ...(body && { 'content-type': 'application/json' }) },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${await response.text()}`);
  return response;
}

export async function readApi<Answer>(shop: OldShop, path: string): Promise<Answer> {
  return (await asOwner(shop, 'GET', `/api${path}`)).json() as Answer;
}
