import { join } from 'node:path';
import { command, startProcess } from '../../server/test/support/command.ts';
import { inEmptyShop, type ShopEnv } from '../engines.ts';
import { runCommand } from '../old-shop/running-shop.ts';

// An earlier release cannot open today's database, so both are given the same catalogue by an import.

export async function exportCatalogue(env: ShopEnv): Promise<string[]> {
  const files: string[] = [];
  for (const content of ['parts', 'numbers', 'fitment']) {
    const file = join(env.DATA_DIR, `${content}.csv`);
    await runCommand(['export', file, '--content', content], env);
    files.push(file);
  }
  return files;
}

/** Runs a new shop that has imported the files, for as long as the work takes. Without `cli` it is today's. */
export function withCatalogue(
  engine: string,
  files: string[],
  cli: string | undefined,
  work: (url: string) => Promise<void>,
): Promise<void> {
  return inEmptyShop(engine, async (env) => {
    for (const file of files) {
      const { code, stdout, stderr } = await command(['import', file, '--apply'], env, cli);
      if (code !== 0) throw new Error(stdout + stderr);
    }
    const server = await startProcess(env, cli);
    await work(server.url).finally(() => server.stop());
  });
}
