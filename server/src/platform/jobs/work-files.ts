import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from '../config/config.ts';

/** A path among the uploads that wait to be applied and the exports that wait to be sent. */
export async function workFile({ dataDir }: Config, name: string | number): Promise<string> {
  const folder = join(dataDir, 'imports');
  await mkdir(folder, { recursive: true });
  return join(folder, String(name));
}

export async function removeWorkFile(config: Config, name: string | number): Promise<void> {
  await rm(await workFile(config, name), { force: true });
}

export async function removeWorkFilesBefore(config: Config, time: string): Promise<void> {
  for (const name of await readdir(await workFile(config, ''))) {
    const file = await stat(await workFile(config, name)).catch(() => undefined);
    if (file && file.mtime.toISOString() < time) await removeWorkFile(config, name);
  }
}
