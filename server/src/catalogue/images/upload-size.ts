import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from '../../platform/config/config.ts';
import { imageFolder } from './disk-image-store.ts';

/** The pixels of a picture in the shop's own folder. Undefined for any other address. */
export async function uploadSize(
  config: Config,
  url = '',
): Promise<{ width: number; height: number } | undefined> {
  const name = /^\/images\/([0-9a-f]+-\d+\.webp)$/.exec(url)?.[1];
  const file = name && join(imageFolder(config), name);
  if (!file || !existsSync(file)) return undefined;
  const { default: sharp } = await import('sharp');
  const { width, height } = await sharp(await readFile(file)).metadata();
  return { width, height };
}
