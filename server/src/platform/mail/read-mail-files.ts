import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from '../config/config.ts';
import { unlessMissing } from '../files/disk-store.ts';
import { folderOf } from './mail-files.ts';

export interface MailText {
  recipient: string;
  subject: string;
  /** Empty if it is no longer kept. */
  text: string;
}

async function readMessage(message: Buffer): Promise<MailText> {
  const { default: PostalMime } = await import('postal-mime');
  const { to, subject = '', text = '' } = await PostalMime.parse(message);
  return { recipient: to?.[0]?.address ?? '', subject, text };
}

/** The paths of the files that pass a test. Files outlast their rows, so only reading them tells whose they are. */
export async function findMailFiles(
  config: Config,
  isWanted: (mail: MailText) => boolean,
): Promise<string[]> {
  const paths: string[] = [];
  for (const name of (await readdir(folderOf(config)).catch(unlessMissing)) ?? []) {
    const path = join(folderOf(config), name);
    const message = name.includes('.eml') && (await readFile(path).catch(unlessMissing));
    if (message && isWanted(await readMessage(message))) paths.push(path);
  }
  return paths;
}
